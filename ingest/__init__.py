"""Writing layers: sources, blocks, scene sets and imagery classification."""
