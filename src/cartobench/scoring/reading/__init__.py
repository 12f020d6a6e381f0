"""Reading the answer out of a reply, one module for each kind of answer."""
