import shutil
import subprocess
import sys
from pathlib import Path

import cartobench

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
    "languages/yo.yaml": {"grade"},
    "report/templates/page.css": {"report"},
    "charts/drawn/ifr.py": {"drawing"},
    "cli/ask.py": set(),
}


def digests(folder):
    script = "import sys; from cartobench.code_digest import code_digest as of; "
    script += "print(*(of('cartobench.' + name) for name in sys.argv[1:]))"
    printed = subprocess.check_output([sys.executable, "-c", script, *MODULES.values()], cwd=folder)
    return dict(zip(MODULES, printed.split(), strict=True))


def test_an_edit_changes_the_digest_of_just_the_code_that_reaches_it(tmp_path):
    package = shutil.copytree(Path(cartobench.__file__).parent, tmp_path / "cartobench")
    before = digests(tmp_path)
    for file, expected in AFFECTS.items():
        with (package / file).open("a") as stream:
            stream.write("\n")
        after = digests(tmp_path)
        assert {name for name in MODULES if before[name] != after[name]} == expected, file
        before = after
