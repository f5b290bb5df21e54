"""Imports a minigame's file, even where another module has its name."""

import ast
import contextlib
import hashlib
import importlib
import importlib.machinery
import importlib.util
import os
import sys
from pathlib import Path
from types import ModuleType

from ..locations import BUILT_IN_MINIGAMES

PACKAGE = "minigames"


def package_folders() -> list[Path]:
    """Every folder in which `import minigames.x` looks."""
    try:
        package = importlib.import_module(PACKAGE)
    except ModuleNotFoundError as error:
        if error.name != PACKAGE:
            raise
        return []
    search = getattr(package, "__path__", [])
    folders = [Path(os.path.realpath(folder)) for folder in search]
    if isinstance(search, list) and hasattr(package, "__path__") and BUILT_IN_MINIGAMES not in folders:
        # A host's regular package hides our part of the namespace package.
        search.append(str(BUILT_IN_MINIGAMES))
    return folders


def names_minigame(source: bytes) -> bool:
    """Whether the code, comments aside, uses the name MINIGAME."""
    if b"MINIGAME" not in source.replace(b"\0", b""):
        return False
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError):
        # Importing it will run nothing, and reports the file and the line.
        return True
    return any(
        "MINIGAME" in (getattr(node, part, None) for part in ("id", "name", "asname", "value"))
        for node in nodes
    )


def import_file(name: str, file: Path, *, fresh: bool = False) -> ModuleType:
    """The module in `file`, which is `name`.py or `name`/__init__.py; read again if `fresh`."""
    home = file.parent if file.name == "__init__.py" else file
    module = f"{PACKAGE}.{name}"
    # Python keeps each folder's listing, in which a file that was just dropped in is missing.
    if fresh or not _is_listed(name, home.parent):
        importlib.invalidate_caches()
    if not _leads_to(module, file):
        module = f"{_private_package(home.parent)}.{name}"
    if fresh:
        forget_module(module)
        _forget_helpers(module.partition(".")[0], home.parent)
    if fresh or (module not in sys.modules and home.parent != BUILT_IN_MINIGAMES):
        for source in home.rglob("*.py") if home.is_dir() else [file]:
            _drop_bytecode(source)
    return importlib.import_module(module)


def forget_module(module: str) -> None:
    """Make the next import of `module`, and of all inside it, read the files again."""
    for loaded in [each for each in sys.modules if each == module or each.startswith(f"{module}.")]:
        parent, _, name = loaded.rpartition(".")
        # Or `from . import name` would find the old one on its package.
        if getattr(sys.modules.get(parent), "__dict__", {}).get(name) is sys.modules.pop(loaded):
            delattr(sys.modules[parent], name)


def _forget_helpers(package: str, folder: Path) -> None:
    """Forget the modules in `folder` that are no minigames: those of its package, and any named _NAME."""
    for path in folder.glob("*"):
        main = path / "__init__.py" if path.is_dir() else path
        if main.suffix != ".py" or path.stem.startswith(("__", ".")):
            continue
        if not path.stem.startswith("_") and main.is_file() and names_minigame(main.read_bytes()):
            continue
        for name in (
            f"{package}.{path.stem}",
            f"{PACKAGE}.{path.stem}",
            path.stem if path.stem.startswith("_") else "",
        ):
            spec = getattr(sys.modules.get(name), "__spec__", None)
            places = [*(spec.submodule_search_locations or [spec.origin])] if spec else []
            if path.resolve() in [Path(place).resolve() for place in places if place]:
                forget_module(name)
        for source in path.rglob("*.py") if path.is_dir() else [path]:
            _drop_bytecode(source)


def _drop_bytecode(source: Path) -> None:
    # Python trusts cached bytecode if the size and the second match, as they do after a quick edit.
    with contextlib.suppress(OSError, NotImplementedError):
        Path(importlib.util.cache_from_source(str(source))).unlink()


def _is_listed(name: str, folder: Path) -> bool:
    return importlib.machinery.PathFinder.find_spec(name, [str(folder)]) is not None


def _leads_to(module: str, file: Path) -> bool:
    try:
        spec = importlib.util.find_spec(module)
    except Exception:
        # The host's own `minigames` may be a plain module, or may fail to import; the catalog reports that.
        return False
    return spec is not None and spec.origin is not None and Path(spec.origin).resolve() == file.resolve()


def _private_package(folder: Path) -> str:
    name = f"_minigames_{hashlib.sha256(bytes(folder)).hexdigest()[:10]}"
    if name not in sys.modules:
        spec = importlib.machinery.ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = importlib.util.module_from_spec(spec)
    return name
