"""A trained model that finds whether, and where, two maps of different styles align."""
