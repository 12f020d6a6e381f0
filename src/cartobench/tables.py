"""Reading tables as people save them, and writing tables that are safe in a spreadsheet."""

import csv
import io
import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import mode
from zipfile import BadZipFile

import pandas as pd

from cartobench.errors import UserError
from cartobench.files import replacing
from cartobench.text import fold

EXCEL_SUFFIXES = (".xlsx", ".xlsm")
MAX_CELL_CHARACTERS = 10_000_000

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_ROWS_SAMPLED = 60
_VALUE = re.compile(r"\d[.,]\d\d|\d[°º]|\.(png|jpe?g|tiff?|webp)$", re.IGNORECASE)
_UNIT = re.compile(r"|-|%|km|m|px|deg|°|\(.*\)|\[.*\]")
_HASHTAG = re.compile(r"\s*#[A-Za-z]\w*(\s*\+\w+)*\s*")

# A cell that a spreadsheet would evaluate. Numbers, coordinates and plain bullets are left alone.
_FORMULA = re.compile(
    r"'*\s*(?:[=@]|(?![-+][\d.]+(?:[eE][-+]?\d+)?(?:[,; ]+[-+]?[\d.]+)*\Z|-inf\Z|-+\Z)"
    r"(?!- +[^\W\d](?!.*(?:[\w.]\(|\|)))[-+])",
    re.DOTALL,
)

log = logging.getLogger(__name__)


def read_table(
    path: Path,
    required: Sequence[str] = (),
    optional: Sequence[str] = (),
    *,
    verbatim: Sequence[str] = (),
) -> pd.DataFrame:
    """Read a CSV or Excel table as text; empty cells are "".

    The separator and the header row are found, and empty rows are dropped. Required and optional
    columns match whatever their case, spaces and punctuation, and take the name asked for. Cells
    lose their surrounding spaces, except in `verbatim` columns.
    """
    known = {fold(name): name for name in (*optional, *required)}
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".parquet", ".gz"):
        raise UserError(f"{path}: save it as .xlsx or plain CSV first.")
    read = _read_sheet if path.suffix.lower() in EXCEL_SUFFIXES else _read_text
    try:
        rows = read(path, known)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror or error}.") from error
    if not rows:
        raise UserError(f"{path} is empty.")
    start = _header_row(rows[:_ROWS_SAMPLED], known)
    is_named = _known_names(rows[start], known) >= (len(required) or 2)
    if not is_named and _is_data(rows[start], rows[start + 1 :]):
        raise UserError(f"{path} has no header row. Add a first line that names the columns.")
    names = _column_names(path, rows[start], known)
    if missing := [name for name in required if name not in names]:
        found = ", ".join(filter(None, names))[:300]
        advice = "" if known.keys() & map(fold, names) else " If it has no header row, add one."
        raise UserError(
            f"{path}: no column named {', '.join(missing)}. Its columns: {found}.{advice}"
        )
    body = [row for row in rows[start + 1 :] if row != rows[start]]
    needed = [names.index(name) for name in required]
    if body and (_is_hashtags(body[0]) or (needed and _is_units(body[0], needed))):
        del body[0]
    if body and _filled(body[-1]) == 1 and body[-1][0].strip() == "```":  # pasted from a chat
        del body[-1]
    if body and needed and _is_total(body[-1]):
        log.warning("%s: left out the last row, which holds totals.", path)
        del body[-1]
    table = _as_frame(path, names, body)
    for name, cells in table.items():
        plain = cells if name in verbatim else cells.str.strip()
        quoted = plain.str.startswith("'")
        table[name] = plain.mask(quoted, plain[quoted].map(_unquote)) if quoted.any() else plain
    return table


def write_table(table: pd.DataFrame, path: Path) -> None:
    """Write CSV. A cell that would run as a formula gains a quote, which `read_table` removes."""
    inert = table.rename(columns=_quote)
    has_return = False
    for position, dtype in enumerate(table.dtypes):
        if not pd.api.types.is_numeric_dtype(dtype):
            cells = [_quote(cell) for cell in table.iloc[:, position].tolist()]
            has_return |= any(isinstance(cell, str) and "\r" in cell for cell in cells)
            inert.isetitem(position, cells)
    with replacing(path) as partial:
        # Only characters of the line ending get a cell quoted, and a bare \r would split its row.
        inert.to_csv(partial, index=False, lineterminator="\r\n" if has_return else "\n")


def make_room(table: pd.DataFrame, added: Iterable[str]) -> pd.DataFrame:
    """The user's table, with a column that is named like an `added` one kept as `input_NAME`.

    Case is ignored, as it is when the result is read again.
    """
    clashing = {fold(name) for name in added}
    taken = clashing | {fold(name) for name in table.columns}
    renamed = {}
    for name in table.columns:
        if fold(name) in clashing:
            spare = name
            while fold(spare) in taken:
                spare = f"input_{spare}"
            taken.add(fold(spare))
            renamed[name] = spare
    return table.rename(columns=renamed)


def _quote(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unquote(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _known_names(row: Sequence[str], known: dict[str, str]) -> int:
    return len({fold(cell) for cell in row if len(cell) < 100} & known.keys())


def _is_data(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a row has decimals or image files, as no header does, where the next row has."""
    return any(
        _VALUE.search(cell) and _VALUE.search(next_cell)
        for cell, next_cell in zip(row, below[0] if below else row, strict=False)
    )


def _is_hashtags(row: Sequence[str]) -> bool:
    """Humanitarian data sets put a row of tags such as "#geo +lat" under the header."""
    return _filled(row) > 1 and all(_HASHTAG.fullmatch(cell) for cell in row if cell.strip())


def _is_units(row: Sequence[str], needed: Sequence[int]) -> bool:
    are_blank = not _filled([row[n] for n in needed if n < len(row)])
    return are_blank and all(_UNIT.fullmatch(cell.strip()) for cell in row)


def _is_total(row: Sequence[str]) -> bool:
    worded = [fold(cell) for cell in row if any(map(str.isalpha, cell))]
    return len(row) > 1 and worded in (["total"], ["totals"], ["grand total"])


def _read_sheet(path: Path, known: dict[str, str]) -> list[list[str]]:
    """The rows of the workbook's one table. Sheets of notes are passed over."""
    try:
        book = pd.read_excel(
            path, sheet_name=None, header=None, dtype=str, na_filter=False, engine="openpyxl"
        )
    except (BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise UserError(f"{path} is not an Excel workbook ({error}).") from error
    sheets = {
        name: rows
        for name, sheet in book.items()
        if (rows := [row for row in sheet.fillna("").to_numpy().tolist() if _filled(row)])
    }
    fit = {
        name: max(_known_names(row, known) for row in rows[:_ROWS_SAMPLED])
        for name, rows in sheets.items()
    }
    best = [name for name in sheets if fit[name] == max(fit.values())]
    if len(best) > 1:
        raise UserError(f"{path} has tables on sheets {', '.join(best)}; save each as a file.")
    return sheets[best[0]] if best else []


def _read_text(path: Path, known: dict[str, str]) -> list[list[str]]:
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text; save it as CSV UTF-8 or .xlsx.") from error
    if "\0" in text[:2]:  # UTF-16
        raise UserError(f"{path} is not UTF-8 text; save it as CSV UTF-8 or .xlsx.")
    csv.field_size_limit(MAX_CELL_CHARACTERS)
    if stated := re.match(r'"?sep=(.)"?[\r\n]', text):  # Excel's hint
        separator, text = stated[1], "\n" + text[stated.end() :].removeprefix("\n")
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate, known))
    header = _sample_header(text, separator, known)
    padded = any(cell.startswith(" ") for cell in header)
    if len(header) == 1:  # a one-column list, whose lines may hold commas
        separator = _NO_SEPARATOR
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, strict=True, skipinitialspace=padded
    )
    rows, line = [], 1
    try:
        for row in reader:
            if "".join(row).strip():
                rows.append(row)
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f'{path}, line {line}: {error}. A quoted cell must end in ", and double any " in it.'
        ) from error
    return rows


def _sample(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text[:1_000_000], newline=""), delimiter=separator)
    with suppress(csv.Error):  # reported, with its line, by the full read
        yield from islice(filter(_filled, reader), _ROWS_SAMPLED)


def _sample_header(text: str, separator: str, known: dict[str, str]) -> list[str]:
    rows = list(_sample(text, separator))
    return rows[_header_row(rows, known)] if rows else []


def _fit(text: str, separator: str, known: dict[str, str]) -> tuple[int, int, int]:
    """How well a separator explains the file: known names, rows as wide as the header, width."""
    header = _sample_header(text, separator, known)
    regular = sum(len(row) == len(header) > 1 for row in _sample(text, separator))
    return _known_names(header, known), regular, len(header)


def _header_row(rows: Sequence[Sequence[str]], known: dict[str, str]) -> int:
    """The row with most known names or, failing that, the first that is as full as the data."""
    usual = mode(_filled(row) for row in reversed(rows))
    fits = [
        (_known_names(row, known), _filled(row) + (not row[0].strip()) >= usual) for row in rows
    ]
    first_full = next(n for n, (_, full) in enumerate(fits) if full)
    return max(
        range(len(rows)), key=lambda n: (fits[n][0] if n <= first_full + 5 else 0, n == first_full)
    )


def _column_names(path: Path, header: Sequence[str], known: dict[str, str]) -> list[str]:
    written = [_unquote(cell.strip()) for cell in header]
    names: list[str] = []
    for cell in written:
        name = known.get(fold(cell), cell)
        if name != cell and name in written:  # the exact spelling wins
            name = cell
        if name and name in names:
            if name in known.values():
                raise UserError(f"{path}: two columns are named {name}; rename or remove one.")
            name = f"{name}.{len(names)}"
        names.append(name)
    return names


def _as_frame(path: Path, names: list[str], rows: list[list[str]]) -> pd.DataFrame:
    width = len(names)
    for number, row in enumerate(rows):
        if len(row) == width:
            continue
        if _filled(row[width:]):
            raise UserError(
                f"{path}, row {number + 1}: {len(row)} cells under {width} column names."
                " Put quotes around any cell that holds the separator."
            )
        rows[number] = row[:width] + [""] * (width - len(row))
    table = pd.DataFrame(rows, columns=range(width), dtype=str)
    kept = [n for n, name in enumerate(names) if name or table[n].str.strip().ne("").any()]
    return table[kept].set_axis([names[n] or f"column {n + 1}" for n in kept], axis="columns")
