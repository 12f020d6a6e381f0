"""Models behind OpenAI-compatible chat servers."""
