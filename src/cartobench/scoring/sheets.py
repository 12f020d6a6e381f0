"""Where review sheets are kept. Apart from review.py, so that the workflow need not load pandas."""

from pathlib import Path

FOLDER = Path("human/reviews")


def sheets_in(project: Path = Path()) -> list[Path]:
    files = (project / FOLDER).glob("[!.~]*")  # not the lock files of an open spreadsheet
    return sorted(file for file in files if file.suffix.lower() in (".csv", ".xlsx", ".xlsm"))
