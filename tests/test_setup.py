"""scripts/setup, with stand-ins for Python and pip that only note how they were called."""

import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
LOCK = "workflow/envs/requirements.lock"
PYTHON = r"""#!/bin/bash
case "$*" in
  *realpath*) echo "$0" ;;
  *version_info*) [[ "$2" =~ \(3,\ ([0-9]+)\)\ \<=.*\(3,\ ([0-9]+)\) ]]
    (( BASH_REMATCH[1] <= MINOR && MINOR <= BASH_REMATCH[2] )) ;;
  *"-m venv"*) mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
  *--no-index*) exit 1 ;;
  *) echo "3.MINOR $*" >> calls; [ ! -e offline ] ;;
esac
"""


@pytest.fixture
def setup(tmp_path):
    for name in ("scripts/setup", "pyproject.toml", LOCK):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "bin").mkdir()
    for tool in ("bash", "cat", "cksum", "cp", "dirname", "grep", "mkdir"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))

    def run(**programs):
        for name, text in {"uname": "#!/bin/bash\necho Linux", **programs}.items():
            path = tmp_path / "bin" / name
            path.write_text(PYTHON.replace("MINOR", text) if text.isdigit() else text)
            path.chmod(0o755)
        (tmp_path / "calls").write_text("")
        done = subprocess.run(
            tmp_path / "scripts/setup", env={"PATH": f"{tmp_path}/bin"}, capture_output=True
        )
        return done.returncode, done.stderr.decode() + (tmp_path / "calls").read_text()

    return run


def test_a_python_that_is_too_new_is_never_used_or_kept(setup, tmp_path):
    code, said = setup(python3="15")
    assert code and "3.11 to 3.14" in said
    (tmp_path / ".venv/bin").mkdir(parents=True)
    shutil.copy(tmp_path / "bin/python3", tmp_path / ".venv/bin/python")
    code, said = setup(**{"python3.13": "13"})
    assert not code and re.search(r"3\.13 -m pip .*--editable", said) and "3.15 " not in said


def test_a_failed_try_is_repeated_and_a_finished_one_is_not(setup, tmp_path):
    (tmp_path / "offline").touch()
    assert setup(python3="12")[0]
    (tmp_path / "offline").unlink()
    assert "--editable" in setup()[1]
    assert setup() == (0, "")


@pytest.mark.parametrize(("driver", "build"), [("", ["cpu"]), ("550.1", ["cu126"]), ("580.6", [])])
def test_torch_fits_the_driver(setup, driver, build):
    _, said = setup(**{"python3": "12", "nvidia-smi": f"#!/bin/bash\necho {driver}"})
    assert re.findall(r"/whl/(\w+) torch", said) == build


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_lock_fits_the_dependencies_on_each_platform(platform):
    def on_platform(lines):
        where = {"sys_platform": platform, "python_full_version": "3.11.0"}
        needs = [Requirement(line) for line in lines if not line.startswith("#")]
        fitting = [need for need in needs if not need.marker or need.marker.evaluate(where)]
        return {canonicalize_name(need.name): need.specifier for need in fitting}

    pins = on_platform((ROOT / LOCK).read_text().splitlines())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for name, allowed in on_platform(project["dependencies"]).items():
        assert str(pins[name]).removeprefix("==") in allowed
    assert ("xgboost-cpu" in pins) == (platform == "linux")
