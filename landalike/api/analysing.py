"""A layer's analyses of all its scenes."""

from landalike.api.base import LayerBase


class Analysing(LayerBase):
    pass
