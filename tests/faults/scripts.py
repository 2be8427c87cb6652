"""Running a script in a process of its own, where it may fork or lower its limits."""

import os
import signal
import subprocess
import sys
from textwrap import dedent


def run(script, *arguments, env=None, seconds=300):
    """The lines that it prints. A hang ends it, with its children."""
    with subprocess.Popen(
        [sys.executable, "-c", dedent(script), *map(str, arguments)],
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            printed, complaints = process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert process.returncode == 0, complaints[-2000:]
    return printed.splitlines()
