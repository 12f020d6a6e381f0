"""One module for each service that supplies places."""
