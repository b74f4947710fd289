"""Perfect pangrams that are sentences, and next words for one that is built by hand."""
