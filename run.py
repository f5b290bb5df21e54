"""Sets Backroom up in .venv on first use, and runs it. It needs only Python 3.11 or later.

python run.py            play
python run.py test       ruff, mypy, import-linter and pytest; --all adds the slow tests, and other
                         arguments go to pytest alone
python run.py bench      the benchmarks
python run.py assets     make all pictures and sounds anew
python run.py web DIR    write the town as a static site
python run.py ARGS       any other `backroom` command, such as demo or --help
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))


def install(extra: str) -> None:
    """Install the project with an extra, unless that is done for this pyproject.toml in this place."""
    stamp = VENV / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if Path(PYTHON).exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV}. This happens once, and takes a minute.", file=sys.stderr)
    try:
        if not Path(PYTHON).exists() or not any(VENV.glob("installed-*")):
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--editable", f".[{extra}]"], check=True, cwd=ROOT, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}\nCheck the network, and that Python has its venv module.")
    stamp.write_text(wanted)


def run(command: "list[str]", cwd: "Path | None" = None) -> int:
    """Run a command to its end. Ctrl-C reaches it too, and it is left to stop in its own way."""
    process = subprocess.Popen(command, cwd=cwd)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue


def test(arguments: "list[str]") -> int:
    """Run every check, even after one fails."""
    checks = [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [str(SCRIPTS / "lint-imports")],
    ]
    is_whole = arguments in ([], ["--all"])
    pytest = [PYTHON, "-m", "pytest", *(["-q", "-n", "auto", "--dist", "worksteal"] * is_whole), *arguments]
    return int(any([run(command, ROOT) for command in checks * is_whole + [pytest]]))  # noqa: C419


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Backroom needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    task, rest = (arguments[0] if arguments else ""), arguments[1:]
    install(
        {"test": "dev", "assets": "art", "bench": "peers" if "--peers" in rest else "bench"}.get(task, "odds")
    )
    if task == "test":
        # The tests start many processes, each of which would otherwise compile all that it imports.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        return test(rest)
    if task == "bench":
        return run([PYTHON, "-m", "tools.bench", *rest], ROOT)
    if task == "assets":
        return run([PYTHON, "-m", "tools.art"], ROOT) or run([PYTHON, "-m", "tools.sound"], ROOT)
    game = [PYTHON, "-m", "backroom", *arguments]
    if os.name != "nt":
        # The game takes this process's place, so that a signal meant for it reaches it.
        os.execv(PYTHON, game)
    return run(game)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
