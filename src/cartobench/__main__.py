"""`python -m cartobench` is the `cartobench` command."""

import sys

from cartobench.cli import main

if __name__ == "__main__":
    sys.exit(main())
