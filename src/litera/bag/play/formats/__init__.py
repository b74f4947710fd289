"""The files that rules and positions are kept in."""
