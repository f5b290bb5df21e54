import os
import subprocess
import sys
from functools import cache
from itertools import count, groupby
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import settings

from backroom.testing import HeadlessWorld
from decoding import decode_once

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--inputs", type=int, default=0, help="run the gold state machine for this many inputs")
    parser.addoption(
        "--piece", type=int, default=0, help="which piece of a long run, each with its own seeds"
    )
    parser.addoption("--all", action="store_true", help="also run the slow tests and cases, as CI does")
    parser.addoption("--sheets", help="write contact sheets of every screen to this folder")


def pytest_collection_modifyitems(config, items):
    """A run of the whole suite skips what is marked `slow`, but for so many cases as it says to `keep`."""
    is_chosen = config.args_source == pytest.Config.ArgsSource.ARGS or config.option.keyword
    if is_chosen or config.getoption("--all") or os.environ.get("CI"):
        return
    for _, same in groupby(items, lambda item: (item.path, item.originalname)):
        if slow := (cases := list(same))[0].get_closest_marker("slow"):
            keep = slow.kwargs.get("keep", 0)
            kept = [cases[number * len(cases) // keep] for number in range(keep)]
            for case in (each for each in cases if each not in kept):
                case.add_marker(pytest.mark.skip(reason="slow; pass --all to run it"))


@pytest.fixture(autouse=True, scope="session")
def _decoded_once():
    with pytest.MonkeyPatch.context() as monkeypatch:
        decode_once(monkeypatch)
        yield


@pytest.fixture(scope="session")
def _audit():
    """Python can't take an audit hook away, and each slows every later test. So one stands in for all."""
    hooks, add = [], sys.addaudithook
    install = cache(lambda: add(lambda *event: hooks and [hook(*event) for hook in hooks]))
    with patch.object(sys, "addaudithook", lambda hook: (install(), hooks.append(hook))):
        yield hooks


@pytest.fixture(autouse=True)
def _own_audit_hooks(_audit):
    yield
    _audit.clear()


@pytest.fixture(autouse=True)
def _own_environment(tmp_path):
    """Each test has its own save folder, and no variable that it sets reaches the next."""
    with patch.dict(os.environ, BACKROOM_SAVE_DIR=str(tmp_path / "saves")):
        yield


@pytest.fixture(autouse=True)
def _own_modules():
    """A test that reloads one of our minigames must not leave later ones with classes that are stale."""
    before = {name: module for name, module in sys.modules.copy().items() if name.startswith("minigames.")}
    yield
    for name, module in before.items():
        if sys.modules.get(name) is not module:
            sys.modules[name], (parent, _, own) = module, name.rpartition(".")
            setattr(before.get(parent) or sys.modules[parent], own, module)


@pytest.fixture(autouse=True)
def _repeatable_chances(monkeypatch):
    """Each `Random()` without a seed differs from the last, but is the same in every run."""
    seed, numbers = Random.seed, count(1_000_000)
    monkeypatch.setattr(
        Random, "seed", lambda self, a=None, version=2: seed(self, next(numbers) if a is None else a, version)
    )


@pytest.fixture
def world():
    """The smallest window that has the full layout, since it draws quickest."""
    with HeadlessWorld(size=(640, 360)) as world:
        yield world


@pytest.fixture
def drop_in(tmp_path, monkeypatch):
    """Writes a file into ./minigames of an empty working folder."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "minigames").mkdir()

    def write(name, source):
        path = tmp_path / "minigames" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(source, encoding="utf-8")
        return path

    return write


@pytest.fixture
def python(tmp_path):
    """Runs Python in the test's folder; a variable that is None is unset."""

    def run(*arguments, stdin="", **variables):
        env = {name: value for name, value in (os.environ | variables).items() if value is not None}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(
            command, cwd=tmp_path, env=env, input=stdin, capture_output=True, encoding="utf-8", timeout=120
        )

    return run


@pytest.fixture
def backroom(python):
    return lambda *arguments, **options: python("-m", "backroom", *arguments, **options)
