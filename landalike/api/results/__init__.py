"""What searches and analyses return."""
