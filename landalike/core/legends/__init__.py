"""Legends: the built-in ones, the user's own, recognising a product, and merging classes."""

from landalike.core.legends.builtin import BUILT_IN

__all__ = ["BUILT_IN"]
