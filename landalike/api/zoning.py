"""A layer's zones."""

from landalike.api.base import LayerBase


class Zoning(LayerBase):
    pass
