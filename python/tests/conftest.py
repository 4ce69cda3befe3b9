"""These tests use the installed package, and never the user's own cache or database."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import onside
import pytest

COMMAND = str(Path(sys.executable).with_name("onside"))


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        home = tmp_path_factory.mktemp("home")
        patch.setenv("HOME", str(home))
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        patch.delenv("ONSIDE_DB", raising=False)
        yield


@pytest.fixture
def database():
    with closing(onside.connect()) as connection:
        yield connection


@pytest.fixture
def path(database):
    return Path(database.execute("PRAGMA database_list").fetchone()[2])


@pytest.fixture
def command(tmp_path):
    """Runs the installed command in an empty folder."""
    return lambda *arguments: subprocess.run(
        [COMMAND, *arguments], cwd=tmp_path, capture_output=True, text=True, check=False
    )


@pytest.fixture
def interrupted():
    """Runs a program until it has printed a line, sends it Ctrl-C, and gives its status and the rest."""

    def run(*arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen([sys.executable, "-u", *arguments], **pipes) as child:
            try:
                assert child.stdout.readline()
                time.sleep(0.5)
                os.kill(child.pid, signal.SIGINT)
                # The work would go on for ever, so this is no test of speed.
                output = child.communicate(timeout=60)[0]
            finally:
                child.kill()
        return child.returncode, output

    return run


def pytest_configure():
    # A shell starts a background job with Ctrl-C ignored, and our children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
