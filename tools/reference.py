"""`python -m tools.reference` writes docs/reference.md from the source, as Griffe reads it."""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import griffe

from backroom.cards.card import PICTURES

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "reference.md"
MODULES = (
    "backroom",
    "backroom.cards",
    "backroom.testing",
    "minigames.blackjack",
    "minigames.blackjack.events",
    "minigames.holdem",
)
_WIDEST = 80
_FIRST = (
    *("MinigameOverlayManager", "Purse", "MinigameResult", "House", "Round"),
    *("Minigame", "Stage", "Wager", "Group", "HeadlessWorld", "Pilot"),
)
# These are handed to users, who never import them.
_HANDED = (
    "input.held.Input",
    "media.audio.Loop",
    "economy.records.Records",
    "plugins.discovery.Entry",
    "plugins.discovery.Problem",
    *(
        f"ui.widgets.{kind}"
        for kind in ("Widget", "Label", "Control", "Button", "Toggle", "Slider", "Drawing")
    ),
    "ui.group.Grid",
    "ui.group.Dialog",
    *(
        f"ui.options.{kind}Options"
        for kind in ("Widget", "Label", "Button", "Slider", "Popup", "Row", "Group", "Dialog")
    ),
)
_TYPES = (
    *(f"drawing.canvas.{name}" for name in ("Font", "Align")),
    *(f"ui.widgets.{name}" for name in ("Anchor", "TextStyle", "ButtonStyle")),
    "cards.sprites.Layout",
    "drawing.theme.Colour",
    "overlay.slot.OnClose",
)
_MADE_BY_THE_ENGINE = ("Stage", "Wager", *(path.rpartition(".")[2] for path in _HANDED))
# What a class inherits from one of these is listed there alone.
_BASES = (*_FIRST, *_MADE_BY_THE_ENGINE, "Person", "Processor", "Exception")
_ENGINE_ONLY = "# The rest is for the engine."
# Of these classes' attributes, only those that their docstrings name are for users.
_WITH_ENGINE_STATE = ("Assets", "Audio", "Canvas", "Database", "UI", "World")
_INTRODUCTION = """# Reference

`python -m tools.reference` makes this page from the source. What is on it is public, and the
[changelog](../CHANGELOG.md) has any break in it; everything else may change.
[Commands](commands.md) has the command line. The names that the guides show come first, and the rest after.
Those that most games need are in `backroom`, but for `HeadlessWorld` and `Pilot`, in `backroom.testing`.

`Live[T]` is a `T`, or a function that returns one and is asked every frame. A `Point` is `(x, y)`, and a
`Box` is `(x, y, width, height)` or a rect, both in the units of a 1280 × 720 layout. A card's `Place` is
`(x, y, scale)`. A `Wording` is a text, or a dict of its [plural forms](languages.md#write-plurals).
The moves of `Blackjack` and `Holdem` return `Event`s: frozen dataclasses that say what happened, in order.
"""
Documented = griffe.Object | griffe.Alias


def _source() -> griffe.ModulesCollection:
    loader = griffe.GriffeLoader(search_paths=[ROOT / "engine", ROOT], allow_inspection=False)
    for package in ("backroom", "minigames"):
        loader.load(package)
    return loader.modules_collection


def _find(found: griffe.ModulesCollection, module: str, name: str) -> Documented:
    is_late = module == "backroom" and name not in found[module].members
    thing: Documented = found[f"{module}{'.with_pygame' if is_late else ''}.{name}"]
    return thing


def _shown_in_guides() -> set[str]:
    """Every word of the code in the README and the guides."""
    pages = [ROOT / "README.md", *(each for each in PAGE.parent.glob("*.md") if each != PAGE)]
    text = "\n".join(each.read_text(encoding="utf-8") for each in pages if each.stem != "architecture")
    code = re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL)
    return set(re.findall(r"\w+", re.sub(r'"[^"\n]*"', "", "\n".join(code))))


def sections(found: griffe.ModulesCollection | None = None) -> dict[str, list[Documented]]:
    """What the page lists, under each heading."""
    found = found or _source()
    public = {
        module: [_find(found, module, name) for name in import_module(module).__all__] for module in MODULES
    }
    by_name = {each.name: each for module in MODULES[:3] for each in public[module]}
    shown = _shown_in_guides()
    return {
        "What most games need": [by_name[name] for name in _FIRST],
        **{
            f"{heading}: `{module}`": [
                each
                for each in things
                if each.name not in _FIRST and not each.is_module and (each.name in shown) == is_shown
            ]
            for heading, is_shown in (("In the guides", True), ("The rest", False))
            for module, things in public.items()
        },
        "What you are handed, and need not import": [found[f"backroom.{path}"] for path in _HANDED],
    }


def members(thing: Documented) -> list[Documented]:
    """Its own public members, in the source's order; and what it inherits from a class that is not listed."""
    if not thing.is_class:
        return []
    inherited = [e for e in thing.inherited_members.values() if _owner(e).name not in _BASES]
    own = sorted(thing.members.values(), key=lambda each: each.lineno or 0)
    # Only the engine calls these.
    is_system = "esper.Processor" in map(str, getattr(thing, "bases", ()))
    hidden = ("process",) if is_system else ("from_data", "counting") if thing.name == "Records" else ()
    return [e for e in (*own, *inherited) if e.name[0] != "_" and e.name not in hidden and _is_for_users(e)]


def _owner(member: Documented) -> griffe.Class:
    """The class whose source has `member`."""
    owner = member.final_target.parent if isinstance(member, griffe.Alias) else member.parent
    assert isinstance(owner, griffe.Class)
    return owner


def _is_for_users(member: Documented) -> bool:
    """False below the class's `_ENGINE_ONLY` line, and for the state that only the engine shares."""
    owner = _owner(member)
    assert owner.lineno and member.lineno
    if owner.name in _WITH_ENGINE_STATE and not is_call(member):
        return owner.docstring is not None and f"`{member.name}`" in owner.docstring.value
    return _ENGINE_ONLY not in "".join(owner.lines[: member.lineno - owner.lineno])


def is_call(thing: Documented) -> bool:
    return thing.is_function or "property" in thing.labels


def page() -> str:
    found = _source()
    types = (found[f"backroom.{path}"] for path in _TYPES)
    parts = [_INTRODUCTION]
    for heading, things in sections(found).items():
        if things:
            links = ", ".join(f"[`{each.name}`](#{each.name.lower()})" for each in things)
            parts += [f"## {heading}\n\n{links}\n", *("\n".join(_entry(each)) for each in things)]
    parts += ["## Types in the signatures\n", *(f"- `{each.name} = {each.value}`" for each in types), ""]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(parts))


def _entry(thing: Documented) -> Iterator[str]:
    yield f"### {thing.name}\n"
    bases = [str(base) for base in getattr(thing, "bases", ())] if thing.is_class else []
    is_called = not (thing.is_attribute or thing.name in _MADE_BY_THE_ENGINE or "Enum" in "".join(bases))
    if is_called:
        yield f"```text\n{_signature(thing, wrap=True)}\n```\n"
    if thing.docstring:
        yield f"{thing.docstring.value}\n"
    if kinds := [f"`{base}`" for base in bases if base.rpartition(".")[2] in _BASES]:
        yield f"A kind of {' and '.join(kinds)}.\n"
    given = {each.name for each in _parameters(thing) if is_called}
    plain = [each for each in members(thing) if not is_call(each) and each.name not in given]
    if plain:
        yield "Has " + ", ".join(f"`{_signature(each)}`" for each in plain) + ".\n"
    for each in filter(is_call, members(thing)):
        words = " ".join(each.docstring.value.split()) if each.docstring else ""
        yield f"- `{_signature(each)}`<br>{words}"
    yield ""


def _parameters(thing: Documented) -> list[griffe.Parameter]:
    listed = [] if thing.is_attribute else getattr(thing, "parameters", ())
    return [each for each in listed if each.name not in ("self", "cls") and not each.name.startswith("_")]


def _signature(thing: Documented, *, wrap: bool = False) -> str:
    if thing.is_attribute:
        annotation = getattr(thing, "annotation", None)
        return f"{thing.name}: {annotation}" if annotation else thing.name
    words: list[str] = []
    kinds = griffe.ParameterKind
    for each in _parameters(thing):
        if each.kind is kinds.keyword_only and not any(word.startswith("*") for word in words):
            words.append("*")
        stars = "*" if each.kind is kinds.var_positional else "**" if each.kind is kinds.var_keyword else ""
        default = "" if stars or each.default is None else f" = {each.default}"
        words.append(f"{stars}{each.name}: {each.annotation}{default}")
    returns = getattr(thing, "returns", None) if thing.is_function else None
    listed = ", ".join(words)
    if wrap and len(listed) > _WIDEST:
        listed = "".join(f"\n    {word}," for word in words) + "\n"
    text = f"{thing.name}({listed})" + (f" -> {returns}" if returns and str(returns) != "None" else "")
    text = text.replace("f'{PICTURES}", f"'{PICTURES}").replace("= PICTURES", f"= {PICTURES!r}")
    return re.sub(r"Unpack\[(\w+)\]", r"\1", ("async " if "async" in thing.labels else "") + text)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    print(f"Wrote {PAGE}", file=sys.stderr)
