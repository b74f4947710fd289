"""One folder a language. `litera.words.language` says what a folder holds."""
