import sys
from subprocess import Popen

from tqdm import tqdm

from cartobench import progress


def test_steps_are_shown_with_their_progress_time_left_and_notes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(progress, "QUIET_S", 0)
    bar = tqdm.format_meter(30, 120, 10, prefix="SmolVLM, separate")
    logs = {
        "charts": f"charts: started\n{bar}\nLeft out [KBOS].\n{bar}charts: done in 3 s\n",
        "inference/a": f"inference/a: started\n\r{tqdm.format_meter(0, 120, 0)}\r{bar}",
    }
    (tmp_path / "logs/inference").mkdir(parents=True)
    for step, text in logs.items():
        (tmp_path / f"logs/{step}.log").write_text(text)
    (steps := tmp_path / "steps").write_text("charts\ninference/a\nreport\n")
    with Popen([sys.executable, "-c", ""]) as process:
        process.wait()
        assert progress.follow(process, steps, steps) == {"charts": "done in 3 s"}
    assert [line.strip() for line in capsys.readouterr().out.splitlines() if line] == [
        "[1/3] charts: done in 3 s",
        "Left out [KBOS].",
        "inference/a: SmolVLM, separate 30/120, 00:30 left",
    ]
