"""The ways in which a model answers the questions: from memory, or with retrieval."""
