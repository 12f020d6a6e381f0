"""Where a result came from: the commit, the libraries and the machine."""

import platform
import re
import shutil
import subprocess
from importlib import metadata
from pathlib import Path

from cartobench.threads import usable_cores

LIBRARIES = ("cartobench", "torch", "transformers", "scikit-learn")


def commit() -> str:
    """The project's commit, ending in -dirty if tracked files differ from it."""
    return _output("git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*") or "none"


def libraries() -> str:
    installed = {
        found.name: found.version for n in LIBRARIES for found in metadata.distributions(name=n)
    }
    return ", ".join(f"{name} {version}" for name, version in installed.items())


def hardware() -> str:
    cpu_info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", cpu_info.read_text()) if cpu_info.exists() else None
    cpu = f"{named[1] if named else platform.machine()}, {usable_cores()} cores"
    gpus = _output("nvidia-smi", "--query-gpu=name", "--format=csv,noheader").splitlines()
    return ", ".join([cpu, *gpus])


def _output(*command: str) -> str:
    if not shutil.which(command[0]):
        return ""
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.stdout.strip() if result.returncode == 0 else ""
