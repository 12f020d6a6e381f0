"""Making questions about a region's places, in every language, with computed truths."""
