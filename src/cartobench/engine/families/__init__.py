"""One module per model family, named after the `model_type` in its config.json."""
