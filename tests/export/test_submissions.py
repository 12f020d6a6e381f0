import json
import os
import subprocess

import pandas as pd
import pytest

from cartobench.errors import UserError
from cartobench.export.harness import Export
from cartobench.export.logs import zipfile
from cartobench.export.submissions import write_submissions
from cartobench.records import read_records
from cartobench.runs import finished_run
from cartobench.scoring.compare import paired
from cartobench.scoring.grading import grade
from cartobench.scoring.results import summarise


@pytest.fixture
def submit(published, tmp_path):
    """The graded records of files, or of a table."""
    run = finished_run(published.root)

    def submit(*files):
        if isinstance(files[0], pd.DataFrame):
            files[0].to_csv(tmp_path / "replies.csv", index=False)
            files = [tmp_path / "replies.csv"]
        tables, out = [*run.samples.values(), run.harder], tmp_path / "answers.parquet"
        write_submissions(files, tables, run.questions, run.params.maps.examples, out)
        return grade(read_records(out))

    return submit


@pytest.fixture
def counts(published):
    """A submission that gives the truth of each question in English."""
    rows = pd.DataFrame(Export(published.root / "export").rows("places_en"))
    reply = rows["truth"].str.split("|").str[0].mask(rows["kind"] == "unanswerable", "No idea.")
    return rows[["item", "language"]].assign(model="theirs", reply=reply)


def test_absent_items_score_0_and_are_counted(submit, counts):
    whole, part = submit(counts), submit(counts[3:])
    (row,) = summarise(part).to_dict("records")
    assert (row["n"], row["absent"], row["complete"], row["language"]) == (12, 3, True, "en")
    assert (whole["score"].mean(), row["accuracy"]) == (1, 0.75) and "3 absent" in row["note"]
    assert paired(whole, part)["difference"] == -0.25


def test_replies_to_the_form_without_answers_find_their_items(submit, published):
    rows = pd.DataFrame(Export(published.root / "blind").rows("maps_strict"))
    row = summarise(submit(rows[["item"]].assign(model="theirs", reply="Yes"))).iloc[0]
    assert (row["n"], row["absent"], row["accuracy"]) == (len(rows), 0, 0.5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"item": "nothing"}, "reply 1: the item 'nothing' is in none"),
        ({"language": ""}, "must be en or yo"),
        ({"model": ""}, "names no model"),
        ({"test_set": "v2-000000000000"}, "answers the test set v2-000000000000"),
        ({"item": lambda rows: rows["item"].iloc[0]}, "two replies"),
    ],
)
def test_a_reply_that_fits_no_one_item_is_refused(submit, counts, change, cause):
    with pytest.raises(UserError, match=cause):
        submit(counts.assign(**change))


def test_inspects_epochs_are_repeats_and_its_errors_are_absent(submit, counts, tmp_path):
    with zipfile.ZipFile(tmp_path / "log.eval", "w", zipfile.ZIP_ZSTANDARD) as log:
        log.writestr("header.json", json.dumps({"eval": {"model": "openai/theirs"}}))
        for epoch in (1, 2):
            for row in counts.itertuples():
                content = [
                    {"type": "reasoning", "reasoning": "7"},
                    {"type": "text", "text": row.reply},
                ]
                sample = {"id": row.item, "epoch": epoch, "metadata": {"language": "en"}}
                sample["output"] = {"choices": [{"message": {"content": content}}]}
                sample["error"] = {"message": "down"} if (epoch, row.Index) == (2, 0) else None
                log.writestr(f"samples/{row.item}_epoch_{epoch}.json", json.dumps(sample))
    row = summarise(submit(tmp_path / "log.eval")).iloc[0]
    assert (row["model"], row["repeats"], row["absent"]) == ("openai/theirs", 2, 1)
    assert row["accuracy"] == pytest.approx(23 / 24)


def test_a_file_that_is_no_log_is_named(submit, tmp_path):
    (tmp_path / "notes.json").write_text("[1]")
    with pytest.raises(UserError, match=r"notes\.json is neither an Inspect log"):
        submit(tmp_path / "notes.json")


def harness(variable, published, server, *words):
    """Run a real harness, from the Python that `variable` names, on the stand-in server."""
    if not (python := os.environ.get(variable)):
        pytest.skip(f"{variable} does not name a Python that has the harness")
    environment = os.environ | {
        "PYTHONPATH": str(published.root / "src"),
        **dict.fromkeys(["OPENAI_BASE_URL", "OPENAI_API_BASE", "LOCAL_BASE_URL"], server.url),
        **dict.fromkeys(["OPENAI_API_KEY", "LOCAL_API_KEY"], "none"),
    }
    subprocess.run(
        [python, "-m", *words], cwd=published.root / "export", env=environment, check=True
    )


def score_in_run(published, subset):
    results, subsets = published.results(), Export(published.root / "export").manifest.subsets
    return (
        results.loc[results["test_set"] == subsets[subset].test_set, "accuracy"]
        .astype(float)
        .item()
    )


SUBSETS = ["maps_strict", "maps_harder", "places_en", "places_yo"]


@pytest.mark.parametrize("form", ["eval", "json"])
def test_a_real_inspect_log_comes_back_with_the_same_score(
    submit, published, server, tmp_path, form
):
    options = ["--model", "openai-api/local/theirs", "--log-dir", tmp_path, "--log-format", form]
    for subset in SUBSETS if form == "eval" else SUBSETS[-1:]:
        task = f"tasks/inspect_tasks.py@{subset}"
        harness(
            "CARTOBENCH_INSPECT_PYTHON",
            published,
            server,
            "inspect_ai._cli.main",
            "eval",
            task,
            *options,
        )
        (log,) = tmp_path.glob(f"*{subset.replace('_', '-')}*.{form}")
        header = zipfile.ZipFile(log).read("header.json") if form == "eval" else log.read_bytes()
        theirs = json.loads(header)["results"]["scores"][0]["metrics"]["mean"]["value"]
        back = submit(log)["score"].mean()
        assert (
            back
            == pytest.approx(theirs)
            == pytest.approx(score_in_run(published, subset), abs=1e-6)
        )


def test_a_real_lmms_eval_log_comes_back_with_the_same_score(submit, published, server, tmp_path):
    tasks = ",".join(f"cartobench_{subset}" for subset in SUBSETS)
    options = ["--include_path", "tasks/lmms_eval", "--tasks", tasks, "--model", "openai"]
    options += ["--model_args", "model_version=theirs", "--log_samples", "--output_path", tmp_path]
    harness("CARTOBENCH_LMMS_EVAL_PYTHON", published, server, "lmms_eval", *options)
    (summary,) = tmp_path.glob("*/*_results.json")
    for subset in SUBSETS:
        theirs = json.loads(summary.read_bytes())["results"][f"cartobench_{subset}"][
            "accuracy,none"
        ]
        back = submit(*tmp_path.glob(f"*/*_samples_cartobench_{subset}.jsonl"))["score"].mean()
        assert (
            back
            == pytest.approx(theirs)
            == pytest.approx(score_in_run(published, subset), abs=1e-6)
        )
