"""A run as a person watches it: a line for each step, read from the steps' logs."""

import os
import re
import time
from collections.abc import Iterable
from pathlib import Path
from subprocess import Popen

#: Names the file in which the workflow lists the steps that it is about to run.
STEPS_VARIABLE = "CARTOBENCH_STEPS"
QUIET_S = 30  # between lines about running steps, where the output is not a terminal
MOST_NOTES = 3

_BAR = re.compile(r"(?:(.*?): )?\s*(?:\d+%\|.*\| )?(\d+(?:/\d+)?)\w* \[[\d:]+(?:<([\d:?]+))?, ")


def announce(steps: Iterable[str]) -> None:
    if file := os.environ.get(STEPS_VARIABLE):
        Path(file).write_text("".join(f"{step}\n" for step in steps))


def follow(snakemake: Popen[bytes], announced: Path, chatter: Path) -> dict[str, str]:
    """Show the steps until Snakemake ends. Returns how each step that ended did so."""
    told = False
    while snakemake.poll() is None and not announced.read_text():
        time.sleep(0.05)
        if not told and (told := b"Creating conda environment" in chatter.read_bytes()):
            print("Creating the conda environment, which takes some minutes.", flush=True)
    return _show_steps(snakemake, announced) if announced.read_text() else {}


def _show_steps(snakemake: Popen[bytes], announced: Path) -> dict[str, str]:
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    ended: dict[str, str] = {}
    last_shown, going = time.monotonic(), True
    with Live(console=console, transient=True, auto_refresh=False) as live:
        while going:
            time.sleep(0.2)
            going = snakemake.poll() is None
            steps, running = announced.read_text().splitlines(), []
            for step in steps:
                if step in ended or not (lines := _log_lines(step)):
                    continue
                if ending := _ending(step, lines):
                    ended[step] = ending
                    console.print(f"[{len(ended)}/{len(steps)}] {step}: {ending}")
                    for note in _notes(step, lines):
                        console.print(f"      {note}")
                else:
                    running.append(f"    {step}: {_progress(lines)}")
            live.update(Text("\n".join(running)), refresh=True)
            if running and not console.is_terminal and time.monotonic() > last_shown + QUIET_S:
                console.print("\n".join(running))
                last_shown = time.monotonic()
    return ended


def _log_lines(step: str) -> list[str]:
    try:
        text = Path(f"logs/{step}.log").read_text(errors="replace")
    except FileNotFoundError:
        return []
    return [line for line in re.sub(r"\x1b\[\w+", "", text).splitlines() if line.strip()]


def _ending(step: str, lines: list[str]) -> str | None:
    endings = (re.search(rf"{re.escape(step)}: ((done|kept|failed).*)", line) for line in lines)
    return next((found[1] for found in endings if found), None)


def _notes(step: str, lines: list[str]) -> list[str]:
    """What the step had to say, besides its progress."""
    if any(line.startswith("Traceback") for line in lines):
        return []
    notes = [line for line in lines if not (line.startswith(f"{step}: ") or _BAR.match(line))]
    more = [f"(more in logs/{step}.log)"] if len(notes) > MOST_NOTES else []
    return notes[:MOST_NOTES] + more


def _progress(lines: list[str]) -> str:
    if not (bar := next(filter(None, map(_BAR.match, reversed(lines))), None)):
        return "running"
    what, count, left = bar.groups()
    return " ".join(filter(None, [what, count])) + (
        f", {left} left" if left and left != "?" else ""
    )
