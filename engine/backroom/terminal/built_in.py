"""The commands that every terminal has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import esper

from ..cards import parse_cards
from ..documents import suggest
from ..economy.amounts import format_amount
from ..ecs.context import processors
from ..front import behind
from ..overlay.host import find_wallet
from ..overlay.result import MinigameResult
from .command import Command, CommandError

if TYPE_CHECKING:
    from .terminal import DebugTerminal

_VERBS = ("list", "open", "close", "reload")


def load_command(name: str) -> Command:
    """`<name>Minigame load`."""

    def run(terminal: DebugTerminal, args: list[str]) -> str:
        if args != ["load"]:
            raise CommandError
        return _switch_to(terminal, name, standalone=True)

    usage = f"{name}Minigame load"
    return Command(
        f"{name}Minigame", run, f"Plays {name} for practice chips.", usage, usage, lambda *_: ["load"]
    )


def _switch_to(terminal: DebugTerminal, name: str, **options: Any) -> str:
    overlays = terminal.overlays
    try:
        overlays.catalog.get(name)
    except ValueError as error:
        raise CommandError(error) from None
    if overlays._session:
        overlays.close()
    # A dialog of the host's lends its slot, and gets it back.
    lent = overlays._has_dialog
    overlays._has_dialog = False

    def come_back(result: MinigameResult) -> None:
        if lent:
            overlays.try_open()
        if result.error:
            terminal.is_open, terminal._failed[name] = True, options.get("standalone", False)

    opened = False
    try:
        opened = overlays.request(name, on_close=come_back, **options)
    finally:
        overlays._has_dialog = lent and not opened
    terminal.is_open = not opened
    terminal._failed.pop(name, None)
    return f"Opened {name}." if opened else "The game opened another minigame first; try again."


def _help(terminal: DebugTerminal, args: list[str]) -> str:
    commands = terminal.commands
    if args and args[0] not in commands:
        raise CommandError(f"There is no command {args[0]!r}. {suggest(args[0], commands)}")
    return "\n".join(
        f"{each.usage or each.name}  —  {each.description}"
        + (f"  Example: {each.example}" if each.example else "")
        for each in ([commands[args[0]]] if args else commands.values())
    )


def _minigame(terminal: DebugTerminal, args: list[str]) -> str:
    overlays, session = terminal.overlays, terminal.overlays._session
    match args:
        case ["list"]:
            found = [
                f"{entry.name}  —  {entry.minigame.title}" + " (overrides the built-in one)" * entry.overrides
                for entry in overlays.catalog.entries()
            ]
            return "\n".join([*found, *(f"Not loaded: {each}" for each in overlays.catalog.problems())])
        case ["open", name]:
            return _switch_to(terminal, name)
        case ["close", *names] if len(names) < 2:
            if session is None or names not in ([], [session.entry.name]):
                return f"{names[0] if names else 'A minigame'} is not open."
            overlays.close()
            return f"Closed {session.entry.name}."
        case ["reload", name]:
            try:
                overlays.catalog.reload(name)
            except ValueError as error:
                return str(error)
            behind(overlays.assets).cache.clear()
            if session and session.entry.name == name:
                known = overlays.catalog.get(name).minigame.options
                options = {key: value for key, value in session.stage.options.items() if key in known}
                _switch_to(terminal, name, standalone=session.stage.practice, **options)
            elif name in terminal._failed and not session:
                _switch_to(terminal, name, standalone=terminal._failed[name])
            return f"Reloaded {name}."
    raise CommandError


def _complete_minigame(terminal: DebugTerminal, args: list[str]) -> list[str]:
    if not args:
        return list(_VERBS)
    return [entry.name for entry in terminal.overlays.catalog.entries()] if args != ["list"] else []


def _number(args: list[str]) -> int:
    if len(args) != 1 or not args[0].isdecimal():
        raise CommandError("Give one whole number, 0 or more.")
    return int(args[0])


def _gold(terminal: DebugTerminal, args: list[str]) -> str:
    amount, stage = _number(args), terminal.stage
    wallet = stage._ledger.wallet if stage else find_wallet(terminal.overlays.player)
    if wallet is None:
        return "The player has no inventory."
    if amount > wallet.gold:
        wallet.give(amount - wallet.gold)
    elif amount < wallet.gold:
        wallet.take(wallet.gold - amount)
    return (
        f"The {'practice purse' if stage and stage.practice else 'player'} has {format_amount(wallet.gold)}."
    )


def _seed(terminal: DebugTerminal, args: list[str]) -> str:
    seed = _number(args)
    if terminal.stage:
        terminal.stage.random.seed(seed)
        return f"The open minigame is seeded with {seed}."
    terminal._next_options["seed"] = seed
    return f"The next minigame is seeded with {seed}."


def _stack(terminal: DebugTerminal, args: list[str]) -> str:
    codes, session = " ".join(args), terminal.overlays._session
    if not codes:
        raise CommandError
    if session and "stack" not in session.stage.options:
        return f"{session.entry.name} takes no stacked cards."
    try:
        # A minigame that checks its options may know more cards than the deck's.
        if session and session.entry.minigame.check_options:
            session.entry.minigame.check_options({**session.stage.options, "stack": codes})
        else:
            parse_cards(codes)
    except ValueError as error:
        raise CommandError(error) from None
    if session is None:
        terminal._next_options["stack"] = codes
        return f"The next card game starts with {codes}."
    session.guard(lambda: session.stage.world.emit("stack", codes))
    return f"Next come: {codes}."


def _ecs(terminal: DebugTerminal, args: list[str]) -> str:
    if args:
        raise CommandError
    report = _describe_context(f"Host ({esper.current_world})", terminal.overlays._seconds)
    if session := terminal.overlays._session:
        with session.stage.world.entered():
            report += "\n" + _describe_context(session.entry.name, session.stage.world._seconds or {})
    return report


def _describe_context(title: str, seconds: Mapping[str, float]) -> str:
    entities = list(esper.get_entities())
    parts: list[tuple[object, ...]] = [esper.components_for_entity(entity) for entity in entities]
    kinds = Counter(type(part).__name__ for each in parts for part in each)
    names = [type(processor).__name__ for processor in processors()]
    timed = [f"{name} {seconds[name] * 1000:.2f} ms" if name in seconds else name for name in names]
    return (
        f"{title}: {len(entities)} entities\n"
        f"    components: {', '.join(f'{kind} ×{count}' for kind, count in kinds.most_common()) or 'none'}\n"
        f"    processors: {', '.join(timed) or 'none'}"
    )


BUILT_IN = (
    Command(
        "help",
        _help,
        "Lists the commands.",
        "help [COMMAND]",
        "help gold",
        lambda terminal, _: terminal.commands,
    ),
    Command(
        "minigame",
        _minigame,
        "Lists, opens for real gold, closes, or rereads from disk.",
        "minigame list | open NAME | close | reload NAME",
        "minigame list",
        _complete_minigame,
    ),
    Command("gold", _gold, "Sets the gold in play.", "gold N", "gold 500"),
    Command("seed", _seed, "Seeds the open minigame, or else the next.", "seed N", "seed 7"),
    Command("stack", _stack, "Names the next cards to be dealt.", "stack CARDS", "stack AS 9H KD 8C"),
    Command("ecs", _ecs, "Shows entities, components, and processors with their last times.", "ecs", "ecs"),
)
