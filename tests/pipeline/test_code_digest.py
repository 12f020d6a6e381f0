import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cartobench
from cartobench.code_digest import _code

MODULES = {
    "dinov2": "engine.families.dinov2",
    "inference": "maps.inference",
    "harder": "pipeline.steps.harder",
    "grade": "pipeline.steps.grade",
    "drawing": "charts.dataset",
    "report": "pipeline.steps.report",
}
AFFECTS = {
    "engine/layers.py": {"dinov2", "inference"},
    "engine/families/vilt.py": {"inference"},  # found by name while running
    "maps/harder/questions/point.py": {"harder"},
    "languages/yo.yaml": {"grade", "report"},
    "report/templates/page.css": {"report"},
    "charts/drawn/ifr.py": {"drawing"},
    "cli/ask.py": set(),
}


def digests(folder):
    script = "import sys; from cartobench.code_digest import code_digests as of; "
    script += "print(*(of('cartobench.' + name) for name in sys.argv[1:]), sep='\\n')"
    printed = subprocess.check_output([sys.executable, "-c", script, *MODULES.values()], cwd=folder)
    return dict(zip(MODULES, printed.splitlines(), strict=True))


def test_an_edit_changes_the_digest_of_just_the_code_that_reaches_it(tmp_path):
    package = shutil.copytree(Path(cartobench.__file__).parent, tmp_path / "cartobench")
    before = digests(tmp_path)
    for file, expected in AFFECTS.items():
        with (package / file).open("a") as stream:
            stream.write("\nedited = 1\n")
        after = digests(tmp_path)
        assert {name for name in MODULES if before[name] != after[name]} == expected, file
        before = after


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("a = 1\nb = 2\n", '# it\'s new\na = 1  # say "so"\n\n    # why\nb = 2', True),
        ('a = "#1"', 'a = "#2"', False),
        ("a = 'it\\'s #1'", "a = 'it\\'s #2'", False),
        ('a = """x\n# 1\n"""', 'a = """x\n# 2\n"""', False),
        ('a = """x\n"""', 'a = """x\n\n"""', False),
        ("if a:\n    b()\n    c()", "if a:\n    b()\nc()", False),
    ],
)
def test_only_comments_and_empty_lines_are_ignored(tmp_path, before, after, same):
    (tmp_path / "before.py").write_text(before)
    (tmp_path / "after.py").write_text(after)
    assert (_code(tmp_path / "before.py") == _code(tmp_path / "after.py")) == same
