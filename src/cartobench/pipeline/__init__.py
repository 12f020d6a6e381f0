"""The jobs of a run, and what tells whether each is up to date."""
