"""The map study: samples, prompts, layouts, probes and harder questions."""
