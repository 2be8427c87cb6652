"""A layer's search by the texture of imagery."""

from landalike.api.base import LayerBase


class Texturing(LayerBase):
    pass
