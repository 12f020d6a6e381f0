"""One typed query language for questions, their truths, the tools and `ask`."""
