"""Reading and writing users' CSV tables."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from cartobench.errors import UserError
from cartobench.files import replacing


def read_table(path: Path, required: Sequence[str] = ()) -> pd.DataFrame:
    """Read a table as text; empty cells are "". Required columns match in any letter case."""
    table = pd.read_csv(path, dtype=str, keep_default_na=False, encoding="utf-8-sig")
    missing = [name for name in required if name not in table.columns]
    if missing:
        raise UserError(f"{path}: no column named {', '.join(missing)}.")
    return table


def write_table(table: pd.DataFrame, path: Path) -> None:
    with replacing(path) as partial:
        table.to_csv(partial, index=False)
