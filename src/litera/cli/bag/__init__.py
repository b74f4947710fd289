"""Design, draw from, judge and tune the tile bag of a Scrabble-like game."""
