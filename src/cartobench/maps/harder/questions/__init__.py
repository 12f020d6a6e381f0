"""One file for each kind of question. Each defines `OPTIONS`, `GUIDE`, `pose` and `solve`."""
