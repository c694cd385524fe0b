import locale
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.snapshot")

settings.register_profile(
    "seeded",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl+C, and the processes that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test, and no process that it starts, can reach the real saved progress."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "data"))  # platformdirs reads it
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in "NO_COLOR", "VISUAL", "EDITOR":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def utf8_locale(monkeypatch):
    """With no locale set, a new Python process chooses a UTF-8 one."""
    for name in "LC_ALL", "LC_CTYPE", "LANG":
        monkeypatch.delenv(name, raising=False)
    if sys.platform != "win32":
        monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")
