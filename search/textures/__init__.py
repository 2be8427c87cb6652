"""Search by the texture of imagery (Li and Narayanan, 2004): by category, then cluster, then distance."""
