"""`python -m tools.wine [PYTEST ARGUMENTS]` runs the tests on Windows' Python, under Wine.

It needs Debian's `wine` and `wine64`, and micromamba. What it downloads is kept in the user's cache folder.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import platformdirs

ROOT = Path(__file__).parents[1]
HOME = platformdirs.user_cache_path("backroom") / "wine"
PYTHON = HOME / "python"
PACKAGES = PYTHON / "Lib" / "site-packages"
_FOR_TESTS = ("numpy", "pytest", "pytest-xdist", "hypothesis", "colorama", "soundfile")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def install() -> None:
    """Windows' Python, our dependencies as Windows wheels, and this checkout as an editable install."""
    if not (PYTHON / "python.exe").exists():
        create = [
            "create",
            "--yes",
            "--prefix",
            str(PYTHON),
            "--platform",
            "win-64",
            "--channel",
            "conda-forge",
        ]
        subprocess.run(["micromamba", *create, "python=3.11"], check=True, stdout=subprocess.DEVNULL)
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(PACKAGES)]
    wheels = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:"]
    subprocess.run([*pip, *wheels, *needs, *_FOR_TESTS], check=True)
    subprocess.run([*pip, "--no-deps", "--editable", str(ROOT)], check=True)
    for pointer in PACKAGES.glob("*backroom*.pth"):
        pointer.write_text("\n".join(windows_path(ROOT / folder) for folder in ("engine", "game", "")))


def main() -> int:
    if missing := [tool for tool in ("wine", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"This needs {' and '.join(missing)}.")
    install()
    env = {name: value for name, value in os.environ.items() if name not in ("CI", "DISPLAY")} | {
        "WINEPREFIX": str(HOME / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;ucrtbase=n,b",
        "WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
    }
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=env, check=True)
    pytest = ["wine", str(PYTHON / "python.exe"), "-m", "pytest", *(sys.argv[1:] or ["-q", "-n", "auto"])]
    # Python under Wine can write only to a pipe.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(pytest, cwd=ROOT, env=env, text=True, errors="replace", **pipes) as tests:  # type: ignore[call-overload]
        sys.stdout.writelines(tests.stdout)
    return int(tests.returncode)


if __name__ == "__main__":
    sys.exit(main())
