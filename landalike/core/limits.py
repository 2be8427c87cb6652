"""The stated limits. Each lies above real use, and input past one is refused before any work."""

MAX_CLASSES = 255  # a cell is one byte, and one value means nodata
MIN_BLOCK = 2
MAX_BLOCK = 1_000
MAX_SCENE_SIDE = 20_000  # four pairs a cell must fit a 32-bit count
MAX_K = 1_000_000
MAX_VERTICES = 5_000_000
MAX_EXAMPLE_CELLS = 4_000_000_000  # of a raster file, or of a place that is converted
MAX_NAME_LENGTH = 200
