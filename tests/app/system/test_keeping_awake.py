"""Each system is asked to keep the screen on for as long as a presentation lasts."""

import ctypes
import os
import shutil
import subprocess
import sys

import pytest

from gdviz.app.shell import presenter
from gdviz.app.system import awake


def test_the_screen_stays_awake_until_the_system_ends_full_screen(app, monkeypatch):
    requests = []
    monkeypatch.setattr(
        presenter, "keep_awake", lambda: requests.append("awake") or (lambda: requests.append("free"))
    )
    app.press("F5")
    assert requests == ["awake"]
    app.window.showNormal()
    app.wait_for(lambda: not app.window.presenter.is_active)
    assert requests == ["awake", "free"] and app.window.menuBar().isVisible()


@pytest.mark.skipif(sys.platform != "win32", reason="Windows' own call")
def test_windows_is_asked_to_keep_the_display_on():
    def state():
        before = ctypes.windll.kernel32.SetThreadExecutionState(0)
        return before & awake.ES_DISPLAY_REQUIRED

    release = awake.keep_awake()
    assert state()
    release()
    assert not state()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_macos_is_kept_awake_by_caffeinate_for_as_long_as_gdviz_lives(app, tmp_path, monkeypatch):
    stand_in, said = tmp_path / "caffeinate", tmp_path / "said"
    stand_in.write_text(f'#!/bin/sh\necho $$ "$@" > {said}.part; mv {said}.part {said}; exec sleep 60\n')
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    release = awake.WAYS["darwin"]()
    app.wait_for(said.exists)
    release()
    process, *arguments = said.read_text().split()
    assert arguments == ["-d", "-i", "-w", str(os.getpid())]
    with pytest.raises(ProcessLookupError):
        os.kill(int(process), 0)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-monitor"), reason="needs D-Bus")
def test_a_linux_desktop_is_asked_not_to_start_its_screen_saver(qapp, monkeypatch):
    def started(*command):
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    with started("dbus-daemon", "--session", "--print-address") as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        with started("dbus-monitor", "--session") as monitor:
            try:
                next(line for line in monitor.stdout if "NameLost" in line)  # now it listens
                release = awake.keep_awake()
                assert "org.freedesktop.ScreenSaver" in next(
                    line for line in monitor.stdout if "Inhibit" in line
                )
                release()
                assert next(line for line in monitor.stdout if "NameLost" in line)
            finally:
                monitor.kill()
                bus.kill()
