"""Pictures, drawn with Matplotlib and no global state."""
