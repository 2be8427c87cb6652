"""Reading layers: the index, filters, ranking, maps and analysis."""
