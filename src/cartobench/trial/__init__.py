"""The human study: its page, its server and its store."""
