"""The pure core: grids, legends, signatures and measures. Nothing here touches a database."""
