"""Both chart styles, drawn from public vector data."""
