"""Hold the grader against model-labelled replies of SmolLM2-360M-Instruct.

The names and positions in grader_replies.csv are © OpenStreetMap contributors, ODbL 1.0.
"""

from pathlib import Path

from cartobench.scoring.grading import grade
from cartobench.tables import read_table

SCORES = {"correct": 1, "close": 0.5, "wrong": 0, "unparseable": 0}

if __name__ == "__main__":
    graded = grade(read_table(Path(__file__).with_name("grader_replies.csv"), verbatim=["reply"]))
    for name, rows in graded.groupby("set"):
        scores = (rows["label"].map(SCORES) == rows["score"]).sum()
        statuses = (rows["label"] == rows["grade"]).sum()
        print(f"{name}: of {len(rows)}, {scores} scores and {statuses} statuses agree")
