"""A real PostgreSQL server that listens only on a socket in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


def find_programs():
    """The folder of initdb and pg_ctl: on PATH (conda-forge, Homebrew) or where Debian has it."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    return max(
        (path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None
    )


@contextmanager
def running_server(programs):
    """Yield the URL of its superuser, `admin`."""
    with tempfile.TemporaryDirectory(prefix="pg") as folder:
        user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        if user:
            shutil.chown(folder, user)

        def run(program, *words):
            command = [programs / program, "-D", f"{folder}/data", *words]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        run("initdb", "-U", "admin", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        options = f"-c listen_addresses='' -k {folder} -p 5432 -F"
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", options, "start")
        try:
            yield f"postgresql://admin@/postgres?host={folder}&port=5432"
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")
