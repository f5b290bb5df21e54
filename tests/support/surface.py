"""Describes the public names, options and texts. Run at a release, it writes them to `tests/samples`."""

import dataclasses
import importlib
import inspect
import json
import re
from enum import Enum
from pathlib import Path

from backroom import Catalog

MODULES = [
    "backroom",
    "backroom.cards",
    "backroom.testing",
    "minigames.blackjack",
    "minigames.holdem",
]


def parameters(function):
    """Each as [name, kind, default]; the default is None if it is required, and "..." if it is no literal."""

    def default(value):
        if value is inspect.Parameter.empty:
            return None
        return repr(value) if type(value) in (bool, int, float, str, tuple, type(None)) else "..."

    try:
        listed = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, default(each.default)] for each in listed if each.name[0] != "_"]


def describe(thing, name):
    if isinstance(thing, type) and issubclass(thing, Enum):
        yield from ((f"{name}.{member.name}", None) for member in thing)
    else:
        yield name, parameters(thing) if callable(thing) else None
    if not isinstance(thing, type):
        return
    ours = [each for each in thing.__mro__ if each.__module__.startswith(("backroom", "minigames"))]
    members = {member for each in ours for member in vars(each)}
    members |= {each.name for each in dataclasses.fields(thing)} if dataclasses.is_dataclass(thing) else set()
    for member in sorted(each for each in members if each[0] != "_"):
        value = inspect.getattr_static(thing, member, None)
        is_method = inspect.isfunction(value) or isinstance(value, staticmethod | classmethod)
        yield f"{name}.{member}", parameters(getattr(thing, member)) if is_method else None


def surface():
    found = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            found.update(describe(getattr(module, name), f"{module.__name__}.{name}"))
    return found


def words():
    """The options of each minigame, and the placeholders of its own texts; the engine's are under ""."""

    def placeholders(texts):
        return {key: sorted(set(re.findall(r"{(\w+)}", str(text)))) for key, text in texts.items()}

    found = {"": {"texts": placeholders(Catalog().texts())}}
    for entry in Catalog().entries():
        found[entry.name] = {
            "options": dict(entry.minigame.options),
            "texts": placeholders(entry.minigame.texts),
        }
    return found


def write(sample, found):
    lines = (
        f"{json.dumps(name)}: {json.dumps(shape, default=dict)}" for name, shape in sorted(found.items())
    )
    (Path(__file__).parents[1] / "samples" / sample).write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write("released-names.json", surface())
    write("released-texts.json", words())
