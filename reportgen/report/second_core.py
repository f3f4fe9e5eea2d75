"""A process that draws figures while this one does other work. It is started early, as its imports take a second."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_waiting: ContextVar["subprocess.Popen[bytes] | None"] = ContextVar("waiting", default=None)


@contextmanager
def on_standby() -> Iterator[None]:
    """For the command line. Without it, or once matplotlib is loaded here, figures are drawn in this process."""
    if "matplotlib.figure" in sys.modules or os.cpu_count() == 1:
        yield
        return
    command = [sys.executable, "-P", "-m", "reportgen.report.figures"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        _waiting.set(process)
        try:
            yield
        finally:
            _waiting.set(None)
            process.kill()


def take() -> "subprocess.Popen[bytes] | None":
    """The waiting process, which does one job."""
    process = _waiting.get()
    _waiting.set(None)
    return process
