"""Finding the place, area or kind that some words stand for."""
