"""The one reader of users' lists: file, then rows, then entries, then playable words."""
