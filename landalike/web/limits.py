"""What one request may ask for. The Python client and the command line go much further."""

MAX_BODY_BYTES = 2_000_000
MAX_K = 200
MAX_JUDGED = 50  # liked places, and disliked ones
MAX_VERTICES = 50_000
MAX_POLYGONS = 1_000
MAX_REPAIRED_VERTICES = 500  # repairing an outline that crosses itself can take quadratic time
MAX_OUTLINE_DEGREES = 3_600  # edges are cut into short pieces, so length costs as vertices do
MAX_POINTS = 2_000  # converted in one call
QUERY_SECONDS = 30.0
