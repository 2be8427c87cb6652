"""What one request may ask for. The Python client and the command line go much further."""

MAX_BODY_BYTES = 2_000_000
MAX_K = 200
MAX_JUDGED = 50  # liked places, and disliked ones
MAX_VERTICES = 50_000
MAX_TANGLES = 100_000  # pairs of edges that may cross; repairing a shape takes time for each
MAX_CORNERS = 500  # of a drawn outline
MAX_OUTLINE_DEGREES = 3_600  # edges are cut into short pieces, so length costs as vertices do
MAX_POINTS = 2_000  # converted in one call
QUERY_SECONDS = 30.0
