"""Imports a minigame's file, whatever a host has put under the name `minigames`.

A minigame is `minigames.NAME` if that name leads to its file, and is otherwise in a private package for its
folder. So our minigames import what they share relatively.
"""

import ast
import contextlib
import importlib
import importlib.machinery
import importlib.util
import os
import re
import sys
import zlib
from collections.abc import Generator, Iterable
from pathlib import Path
from types import ModuleType

from ..locations import BUILT_IN_MINIGAMES

PACKAGE = "minigames"
_RELATIVE_IMPORT = re.compile(r"^from (\.[\w.]*) import ", re.MULTILINE)


def package_folders() -> list[Path]:
    """List the folders in which `import minigames.x` looks, and add ours to a host's package."""
    if PACKAGE not in sys.modules:
        spec = importlib.util.find_spec(PACKAGE)
        # A host's minigames.py holds no minigames, and is not ours to run.
        if spec is None or spec.submodule_search_locations is None:
            return []
    package = importlib.import_module(PACKAGE)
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
    """Import `file`, which is `name`.py or `name`/__init__.py; from its source again if `fresh`."""
    home = file.parent if file.name == "__init__.py" else file
    folder = home.parent
    # Python keeps each folder's listing, in which a file that was just dropped in is missing.
    if fresh or not _is_listed(name, folder):
        importlib.invalidate_caches()
    package = PACKAGE if _can_use_package(name, file, folder) else _private_package(folder)
    module = f"{package}.{name}"
    if fresh:
        forget_module(module)
        _forget_helpers(package, folder)
    if fresh or (module not in sys.modules and folder != BUILT_IN_MINIGAMES):
        for source in home.rglob("*.py") if home.is_dir() else [file]:
            _drop_bytecode(source)
    if folder != BUILT_IN_MINIGAMES:
        expose_built_in()
    return importlib.import_module(module)


def import_inside(folder: Path, module: str) -> ModuleType:
    """Import a module of a package in a minigames folder, such as "dice.rules"."""
    name, _, rest = module.partition(".")
    return importlib.import_module(f".{rest}", import_file(name, folder / name / "__init__.py").__name__)


def import_in_steps(
    modules: Iterable[str], begun: frozenset[str] = frozenset()
) -> Generator[None, None, None]:
    """Import `modules`, but first, one by one, what they import relatively. Yields after each file."""
    for module in modules:
        if module in sys.modules or module in begun:
            continue
        if (spec := importlib.util.find_spec(module)) and isinstance(
            spec.loader, importlib.machinery.SourceFileLoader
        ):
            names = _RELATIVE_IMPORT.findall(spec.loader.get_source(module) or "")
            needed = [importlib.util.resolve_name(name, spec.parent) for name in names]
            # Modules that import each other may work in only one order, which the import below keeps.
            with contextlib.suppress(ImportError):
                yield from import_in_steps(needed, begun | {module})
        importlib.import_module(module)
        yield


def expose_built_in() -> None:
    """Make `from minigames.NAME import ...` work in a mod, where `minigames` is a plain or a broken module.

    Python looks no further than a module's own package, if that is loaded. So this loads all our packages.
    """
    if _search_path() is not None:
        return
    ours, hosts = BUILT_IN_MINIGAMES, sys.modules.get(PACKAGE)
    paths = [file.parent for file in ours.rglob("__init__.py")] + list(ours.glob("[a-z]*.py"))
    sys.modules[PACKAGE] = _empty_package(PACKAGE, ours)
    try:
        for parts in (path.relative_to(ours).with_suffix("").parts for path in paths if path != ours):
            # In a frozen game the host's are here too, and the catalog reports any that fails.
            with contextlib.suppress(Exception):
                importlib.import_module(".".join((PACKAGE, *parts)))
    finally:
        del sys.modules[PACKAGE]
        if hosts:
            sys.modules[PACKAGE] = hosts


def forget_module(module: str) -> None:
    """Make the next import of `module`, and of all inside it, read the files again."""
    for loaded in [each for each in list(sys.modules) if each == module or each.startswith(f"{module}.")]:
        parent, _, name = loaded.rpartition(".")
        # Or `from . import name` would find the old one on its package.
        if getattr(sys.modules.get(parent), "__dict__", {}).get(name) is sys.modules.pop(loaded):
            delattr(sys.modules[parent], name)


def _forget_helpers(package: str, folder: Path) -> None:
    """Forget the modules in `folder` that are no minigames: those of its package, and any named _NAME.

    Ours stay, since a card game that is partly imported would otherwise have two of each shared class.
    """
    for path in () if folder == BUILT_IN_MINIGAMES else folder.glob("*"):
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


def _search_path() -> list[str] | None:
    search = getattr(sys.modules.get(PACKAGE), "__path__", None)
    return None if search is None else list(search)


def _helpers(folder: Path) -> list[str]:
    return [path.stem for path in folder.glob("_[!_]*") if path.suffix == ".py" or path.is_dir()]


def _can_use_package(name: str, file: Path, folder: Path) -> bool:
    """Whether the package `minigames` leads to this file and its helpers, and has their names free."""
    if (search := _search_path()) is None:
        return False

    def origin(each: str) -> Path | None:
        module = f"{PACKAGE}.{each}"
        spec = getattr(sys.modules.get(module), "__spec__", None)
        spec = spec or importlib.machinery.PathFinder.find_spec(module, search)
        return Path(spec.origin).resolve() if spec and spec.origin else None

    helpers = _helpers(folder)
    # Importing sets these attributes, which a host's __init__.py may use for things of its own.
    taken = vars(sys.modules[PACKAGE]).keys() & {name, *helpers}
    return (
        all(f"{PACKAGE}.{each}" in sys.modules for each in taken)
        and origin(name) == file.resolve()
        and all(found.is_relative_to(folder.resolve()) for found in map(origin, helpers) if found)
    )


def _private_package(folder: Path) -> str:
    name = f"_minigames_{zlib.crc32(bytes(folder)):08x}"
    if name not in sys.modules:
        # Ours come second, so that a host's copy of one of our games finds the code that they share.
        sys.modules[name] = _empty_package(name, folder, BUILT_IN_MINIGAMES)
    return name


def _empty_package(name: str, *folders: Path) -> ModuleType:
    spec = importlib.machinery.ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder) for folder in folders]
    return importlib.util.module_from_spec(spec)
