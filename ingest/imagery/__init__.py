"""From satellite imagery to land cover: classify, clean, assess, and describe texture."""
