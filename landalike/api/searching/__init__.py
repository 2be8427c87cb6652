"""A layer's searches."""
