"""Backroom as a user gets it: installed into a new environment, outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI"), reason="downloads the dependencies anew; set CI=1 to run it"
)


def run(*command, cwd):
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_demo_new_and_check_work_once_it_is_installed(tmp_path, source):
    pip = [sys.executable, "-m", "pip"]
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT, cwd=tmp_path)
        [target] = tmp_path.glob("*.whl")
        assert target.stat().st_size < 12_000_000
    else:
        target = f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    python, backroom = (shutil.which("python", path=scripts), scripts / "backroom")
    run(*pip, "--python", python, "install", "--no-compile", target, cwd=tmp_path)
    assert "gold 125, arrows 1" in run(backroom, "demo", cwd=tmp_path)
    run(backroom, "new", "dice", cwd=tmp_path)
    assert "passed" in run(backroom, "check", "dice", "--inputs", "100", cwd=tmp_path)
    assert "Bot:" in run(python, "-m", "backroom", "blackjack", "text", "--bot", "hit-below-17", cwd=tmp_path)
    package = Path(
        run(python, "-c", "import backroom; print(backroom.__file__)", cwd=tmp_path).strip()
    ).parent
    assert tmp_path in package.parents and (package / "py.typed").exists()
    assert (package.parent / "minigames/blackjack/py.typed").exists()
