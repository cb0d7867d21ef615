import subprocess

import pytest

from scripts import bootstrap


def test_a_failed_environment_is_made_again_and_the_connection_is_not_simply_blamed(tmp_path, monkeypatch):
    made = []

    def call(command, **_):
        if "venv" in command:
            made.append(command)
            bootstrap.PYTHON.touch()
        if "install" in command:
            raise subprocess.CalledProcessError(1, "pip")

    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(bootstrap, "_install_system_packages", lambda **_: None)
    monkeypatch.setattr(subprocess, "check_call", call)
    for _ in range(2):
        with pytest.raises(SystemExit, match="no version for Python 3"):
            bootstrap.run_module("gdviz", "requirements.txt")
    assert len(made) == 2 and "--clear" in made[1]
