"""Reading, cleaning and storing places; coordinates."""
