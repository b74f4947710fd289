"""Reading and writing files as people really have them."""
