"""What tracking needs to know of a measuring job. Light enough to import while planning."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

#: Where plain `mlflow ui` looks.
LOCAL_STORE = Path("mlflow.db")


@dataclass(frozen=True)
class Measurement:
    name: str
    grades: Path
    settings: dict[str, Any]
    receipts: list[Path]  # of the job, and of the inference or training behind it
