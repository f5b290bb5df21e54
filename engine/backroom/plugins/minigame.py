"""The declaration that makes a file a minigame, and the terminal commands that it may bring."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from ..arguments import (
    require,
    require_flag,
    require_function,
    require_list,
    require_one_of,
    require_optional_function,
    require_type,
    whole_amount,
)
from ..documents import as_json, suggest
from ..language.wordings import Wording, check_shape, escape
from ..localization import Language, Translations, read_translations
from ..locations import BUILT_IN_MINIGAMES
from ..texts import ENGINE_TEXTS, Texts, check_rewording

if TYPE_CHECKING:
    from .stage import Stage

_RESERVED = ("seed", "texts", "standalone", "on_close", "on_round", "house", "settle_on_quit")
BETTING_KEYS = MappingProxyType({"bet": "enter", "new_round": "enter", "change_bet": "b"})
ENGINE_KEYS = MappingProxyType(
    {"back": "escape", "help": "f1", "settings": "f2", "sound": "m", "leave": "l", "reset_funds": "f"}
    | BETTING_KEYS
)


class CommandError(Exception):
    """Raise it from a command whose arguments are wrong: the terminal prints it, and the usage."""


@dataclass(frozen=True)
class Command:
    """A command of the debug terminal. `help` shows its `description`, `usage` and `example`.

    `run(terminal, args)` gets the `DebugTerminal` and the words typed, and returns what to print, if any.
    `complete(terminal, args)` gives the words that may follow `args`, for Tab.
    """

    name: str
    run: Callable[[Any, list[str]], str | None]
    description: str = ""
    usage: str = ""
    example: str = ""
    complete: Callable[[Any, list[str]], Iterable[str]] | None = None

    def __post_init__(self) -> None:
        is_word = isinstance(self.name, str) and self.name.split() == [self.name]
        require(is_word, "a Command's name is one word", self.name)
        require_function(self.run, f"the command {self.name!r}", "terminal", "args")
        require_optional_function(self.complete, "complete", "terminal", "args")


@dataclass(frozen=True)
class Minigame:
    """Assign one to `MINIGAME` in a file in `minigames/`. The file's name is the minigame's name.

    `build(stage)` sets it up at each opening. `description` is its line in menus, and `help` is what F1
    shows. `options` maps each option's name to its default, and
    `check_options(options)` may raise ValueError to refuse them. `assets` and `music` are checked
    when it is found and loaded ahead. `for_gold` offers it in shops. `commands` join the debug
    terminal, and `cli(argv)` is `backroom NAME ...`. A large minigame names in `modules` what `build` will
    import, and they are imported on a thread before it runs. `retired_texts` are keys that it no longer has,
    and that a host's translation may still hold. `tags` lists those that it gives to `stage.record`.
    `bots` are skilled players for `backroom economy`, by name: `bot(stage, labels)` returns what to press.
    `keys` has the default key of each of its actions, by name. A host may change them: see `stage.key`.
    `moves` names those on show together at the player's turn: an action that shares one's key by default may
    then share any one's, so that a host can swap them.
    `translations` has its texts in other languages: a dict by code, or a folder of files `CODE.json`.
    `unused_texts(options)` names the texts that never show with those options, for `backroom texts`.

    A `realtime` one keeps the arrows, Space, Enter and the pad for `stage.input`, and only a dialog takes
    the focus. Its `dt` is at most 0.1, and 0 under a dialog or the terminal, or in an unfocused window.
    """

    title: str
    build: Callable[[Stage], object]
    description: str = ""
    help: str = ""
    for_gold: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)
    check_options: Callable[[Mapping[str, Any]], object] | None = None
    texts: Mapping[str, Wording] = field(default_factory=dict)
    assets: Sequence[str] = ()
    music: str | None = None
    commands: Sequence[Command] = ()
    cli: Callable[[list[str]], int] | None = None
    modules: Sequence[str] = ()
    realtime: bool = False
    retired_texts: Sequence[str] = ()
    tags: Sequence[str] = ()
    bots: Mapping[str, Callable[[Stage, list[str]], str | list[str] | None]] = field(default_factory=dict)
    keys: Mapping[str, str | int | None] = field(default_factory=dict)
    moves: Sequence[str] = ()
    translations: Translations = field(default_factory=dict)
    unused_texts: Callable[[Mapping[str, Any]], Iterable[str]] | None = None

    def __post_init__(self) -> None:
        needs, title = "a Minigame needs", self.title
        require(
            isinstance(title, str) and title.strip(), f'{needs} title to be a text, such as "Dice"', title
        )
        require_list([self.description, self.help], str, f"{needs} description and help to be texts")
        require_list(self.assets, str, f'{needs} assets to be a list of file names, such as ["coin.png"]')
        require_list(self.modules, str, f"{needs} modules to be a list of module names")
        require_list(self.retired_texts, str, f"{needs} retired_texts to be a list of keys")
        require_list(self.tags, str, f"{needs} tags to be a list of words")
        require_list(self.commands, Command, f"{needs} commands to be a list of Command")
        require_type(self.music, str | None, f"{needs} music to be a file name")
        require_type(self.options, Mapping, f"{needs} options to be a dict of name and default")
        require_type(self.texts, Mapping, f"{needs} texts to be a dict of key and text")
        require_type(self.bots, Mapping, f"{needs} bots to be a dict of name and function")
        for name, bot in self.bots.items():
            require_function(bot, f"the bot {name!r}", "stage", "labels")
        require_function(self.build, "build", "stage")
        require_optional_function(self.check_options, "check_options", "options")
        require_optional_function(self.cli, "cli", "argv")
        require_flag(self.for_gold, "for_gold")
        require_flag(self.realtime, "realtime")
        wish = f'{needs} keys to be a dict of action and key, such as {{"roll": "r"}}'
        require_type(self.keys, Mapping, wish)
        for action, shortcut in self.keys.items():
            require(isinstance(action, str) and isinstance(shortcut, str | int | None), wish, self.keys)
            if action in ENGINE_KEYS:
                raise TypeError(f"{action!r} is an action of every minigame; give yours another name")
        require_list(self.moves, str, f"{needs} moves to be a list of the actions in its keys")
        for move in self.moves:
            require_one_of(move, self.keys, "action in keys called")
        for key, text in self.texts.items():
            check_shape(text, f"the text {key!r}")
        require_optional_function(self.unused_texts, "unused_texts", "options")
        translations = read_translations(self.translations, texts_of(self), self.retired_texts)
        object.__setattr__(self, "translations", translations)
        for name, default in self.options.items():
            if name in _RESERVED:
                raise TypeError(f"{name!r} is an option of every minigame; give yours another name")
            as_json(default, f"the default of the option {name!r}")


class Options(dict[str, Any]):
    """An open minigame's options."""

    def __missing__(self, key: str) -> Any:
        raise KeyError(f"there is no option {key!r}; declare it with Minigame(options={{{key!r}: DEFAULT}})")


def texts_of(minigame: Minigame) -> dict[str, Wording]:
    """Its own texts, with those that its declaration gives."""
    declared = {
        "title": minigame.title,
        "menu_description": minigame.description,
        "how_to_play": minigame.help,
    }
    return {key: escape(words) for key, words in declared.items() if words} | dict(minigame.texts)


def translation_of(minigame: Minigame, language: Language) -> dict[str, Wording]:
    """Its texts in `language`: its own `translations`, over ours if it is, or is made from, one of ours."""
    own = cast(Mapping[str, Mapping[str, Wording]], minigame.translations).get(language.code, {})
    # A variant has the `build` of the minigame that it is made from.
    module = getattr(getattr(minigame.build, "func", minigame.build), "__globals__", {})
    original, file = module.get("MINIGAME"), Path(module.get("__file__") or "")
    if language.code == "en" or not isinstance(original, Minigame) or BUILT_IN_MINIGAMES not in file.parents:
        return dict(own)
    english, texts = texts_of(original), texts_of(minigame)
    ours = language.minigame(file.relative_to(BUILT_IN_MINIGAMES).parts[0].removesuffix(".py"), english)
    return {key: text for key, text in ours.items() if texts.get(key) == english.get(key)} | dict(own)


def description_of(text: Texts) -> str:
    """The description of the minigame whose texts these are; it may have none."""
    return text("menu_description") if "menu_description" in text else ""


def title_of(minigame: Minigame, text: Texts) -> str:
    """The title in the words of `text`, which holds the minigame's texts and the host's."""
    return text("title") if "title" in text else minigame.title


def resolve_options(name: str, minigame: Minigame, given: Mapping[str, Any]) -> dict[str, Any]:
    """The minigame's defaults with `given` over them. Raises ValueError, naming the option that is wrong."""
    defaults = {"seed": None, "texts": {}, **minigame.options}
    options: dict[str, Any] = as_json(defaults, "options")
    for key, value in given.items():
        if key not in defaults:
            raise ValueError(f"{name} has no option {key!r}. {suggest(key, defaults)}")
        value, default = as_json(_as_data(value), f"the option {key!r}"), options[key]
        kinds = {float: (int, float), str: (str, type(None))}.get(type(default), (type(default),))
        if default is not None and type(value) not in kinds:
            raise ValueError(f"the option {key!r} takes a value like {default!r}, not {value!r}")
        options[key] = value
    seed = options["seed"]
    require(
        type(seed) in (int, str, type(None)),
        "the option 'seed' takes a whole number or a text",
        seed,
        ValueError,
    )
    least = whole_amount(options.get("min_bet", 1), "min_bet", least=1)
    if options.get("max_bet") is not None:
        whole_amount(options["max_bet"], "max_bet", least=least)
    if isinstance(options["texts"], dict):
        options["texts"] = {
            key: text for key, text in options["texts"].items() if key not in minigame.retired_texts
        }
    check_rewording(options["texts"], {**ENGINE_TEXTS, **texts_of(minigame)})
    if minigame.check_options:
        minigame.check_options(options)
    return options


def _as_data(value: Any) -> object:
    """An option may be an object that has `to_data`, or a list of them."""
    if isinstance(value, list | tuple):
        return [*map(_as_data, value)]
    return value.to_data() if hasattr(value, "to_data") else value
