"""Analyses of all the scenes of a layer: change, types, unusual places, regions and tables."""
