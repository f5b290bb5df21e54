"""Writes a game as a static site, which runs it with Pyodide."""

import html
import json
import os
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

from ..documents import read_document, suggest
from ..locations import files_in
from .bundle import imported_by, read_selection, require_shipped, shipped_files

Files = Mapping[PurePosixPath, Path]

PYODIDE = "https://cdn.jsdelivr.net/pyodide/v0.29.3/full/"
MAIN = PurePosixPath("main.py")
_HERE = Path(__file__).parent
_ARCHIVE = "game.zip"
# It is in each folder that we write, which may then be written again, and is no part of the game.
_MARK = ".backroom-web"
_LIBRARIES = ("esper", "voluptuous")
_RUNTIME = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_NOT_OF_THE_GAME = ("build", "dist", "minigames", "tests")


def game_files(script: Path) -> Files:
    """Map each place in a build to its file: the folder of `script`, and what it needs of Backroom.

    Raises ValueError.
    """
    if script.suffix != ".py" or not script.is_file():
        raise ValueError(f"{script} is not a Python file; name the script that starts your game")
    folder = script.resolve().parent
    own = {PurePosixPath(file.relative_to(folder).as_posix()): file for file in _walk(folder)}
    if script.name != MAIN.name and MAIN in own:
        raise ValueError(f"{script.name} becomes main.py on the web, but there is one beside it already")
    ours = shipped_files([folder], read_selection(folder))
    require_shipped(imported_by(own.values()), ours)
    return {**own, **ours, **libraries(), MAIN: script}


def libraries() -> Files:
    """The libraries that Backroom needs at a table, with their licences and ours."""
    files = {}
    for name in (*_LIBRARIES, "backroom"):
        for file in distribution(name).files or ():
            if file.name.startswith(("LICENSE", "COPYING")):
                files[PurePosixPath("licences", f"{name}.txt")] = Path(str(file.locate()))
            elif name in _LIBRARIES and file.suffix == ".py" and file.parts[0].removesuffix(".py") == name:
                files[PurePosixPath(file)] = Path(str(file.locate()))
    return files


def write_site(
    folder: Path, files: Files, name: str, *, pyodide: Path | None = None, packages: Sequence[str] = ()
) -> int:
    """Write a page that runs `main.py` of `files`, and return the game's size in bytes.

    `name` is its title, and keeps its saves apart. `pyodide` is a folder to copy Pyodide from, with
    `packages` of its own. Raises ValueError or OSError.
    """
    packages = ["pygame-ce", *packages]
    runtime = _runtime_files(pyodide, packages) if pyodide else []
    _make_room(folder, [*files.values(), *runtime])
    for file in runtime:
        _copy(file, folder / "pyodide" / file.name)
    # Some systems date their installed files 1970, which is too early for this format.
    with zipfile.ZipFile(folder / _ARCHIVE, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for place, file in sorted({**files, PurePosixPath("_launch.py"): _HERE / "launch.py"}.items()):
            archive.write(file, place)
    size = (folder / _ARCHIVE).stat().st_size
    site = {"name": name, "pyodide": "pyodide/" if pyodide else PYODIDE, "packages": packages, "size": size}
    blanks = {"TITLE": html.escape(name), "SITE": json.dumps(site).replace("<", "\\u003c")}
    page = (_HERE / "page.html").read_text(encoding="utf-8")
    page = re.sub(r"\$(TITLE|SITE)", lambda found: blanks[found[1]], page)
    (folder / "index.html").write_text(page, encoding="utf-8")
    return size


def write_unpacked(folder: Path, files: Files) -> int:
    """Copy `files` into a folder, for another packer, and return their size in bytes."""
    _make_room(folder, files.values())
    for place, file in files.items():
        _copy(file, folder / place)
    return sum(file.stat().st_size for file in files.values())


def _walk(top: Path) -> Iterator[Path]:
    """List a game's files: none that is hidden, nor a virtual environment, nor an earlier build."""
    for parent, folders, names in os.walk(top, followlinks=True):
        here = Path(parent)
        unwanted = ("__pycache__", "node_modules", *(_NOT_OF_THE_GAME if here == top else ()))
        folders[:] = [
            name
            for name in folders
            if not (
                name.startswith(".")
                or name in unwanted
                or here.resolve().is_relative_to((here / name).resolve())
            )
            and not any((here / name / sign).exists() for sign in (_MARK, "pyvenv.cfg", "pyodide-lock.json"))
        ]
        yield from (here / name for name in names if not name.startswith(".") and (here / name).is_file())


def _runtime_files(pyodide: Path, packages: Iterable[str]) -> list[Path]:
    def need(name: str) -> Path:
        if not (pyodide / name).is_file():
            raise ValueError(f"{pyodide} has no {name}; name a folder with Pyodide 0.29 and its packages")
        return pyodide / name

    def with_dependencies(package: str) -> Iterator[Path]:
        if package not in known:
            raise ValueError(f"this Pyodide has no package {package!r}. {suggest(package, known)}")
        yield need(known[package]["file_name"])
        for other in known[package]["depends"]:
            yield from with_dependencies(re.sub(r"[_.]", "-", other.lower()))

    files = [need(name) for name in _RUNTIME]
    try:
        known = json.loads(read_document(files[-1], 2**24))["packages"]
        return [*files, *(file for package in packages for file in with_dependencies(package))]
    except (json.JSONDecodeError, KeyError, TypeError):
        raise ValueError(f"{files[-1]} is not Pyodide's list of packages") from None


def _make_room(folder: Path, sources: Iterable[Path]) -> None:
    """Make `folder`, or remove from it what an earlier build may have left. Any other must be empty."""
    if folder.is_file() or (files_in(folder) and not (folder / _MARK).is_file()):
        raise ValueError(f"{folder} has other files in it; name a new folder, or an empty one")
    if any(file.resolve().is_relative_to(folder.resolve()) for file in sources):
        raise ValueError(f"{folder} holds files that the build is made from; name another folder")
    for name in ("pyodide", "backroom", "minigames"):
        shutil.rmtree(folder / name, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MARK).touch()


def _copy(file: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, target)
