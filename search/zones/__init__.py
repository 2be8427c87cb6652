"""The user's polygons as scenes: counting them, and ranking them."""
