"""Search by the texture of an image."""
