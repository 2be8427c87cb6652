"""Analyses of a whole layer."""
