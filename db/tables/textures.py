"""The texture of imagery under each scene."""
