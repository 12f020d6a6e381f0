"""One file for each kind of question. Each defines `OPTIONS`, `pose` and `solve`."""
