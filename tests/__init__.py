"""A regular package, or the `tests` that spylls installs would be imported in its place."""
