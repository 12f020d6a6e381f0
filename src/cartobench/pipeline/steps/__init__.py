"""Jobs that join two parts of the package."""
