"""The user's polygons as scenes."""
