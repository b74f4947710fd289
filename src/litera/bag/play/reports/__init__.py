"""What self-play found, as tables, pages and files."""
