"""The datasets in Hugging Face's layout, with tasks for other harnesses."""
