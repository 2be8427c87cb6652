"""Legends: the built-in ones, the user's own, recognising a product, and merging classes."""

from landalike.core.legends.builtin import BUILT_IN
from landalike.core.legends.files import as_legend
from landalike.core.legends.merging import merge_classes

__all__ = ["BUILT_IN", "as_legend", "merge_classes"]
