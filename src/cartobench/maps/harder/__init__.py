"""Questions about maps that ask more than yes or no."""
