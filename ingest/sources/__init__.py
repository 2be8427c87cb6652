"""From what the user has to a checked, readable categorical map.

A format supplies a `Reader` of raw windows. `open_source` samples it, settles its legend and fill, refuses
what would give wrong answers, and returns a `Source` of class codes.
"""

from landalike.ingest.sources.opening import open_source
from landalike.ingest.sources.reader import Header, Raw, Reader
from landalike.ingest.sources.source import NODATA, Cells, Source
from landalike.ingest.sources.summary import Summary, summarise

__all__ = ["NODATA", "Cells", "Header", "Raw", "Reader", "Source", "Summary", "open_source", "summarise"]
