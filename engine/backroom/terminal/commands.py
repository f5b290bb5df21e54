"""The commands that every terminal has."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, cast

from ..cards import parse_cards
from ..documents import suggest
from ..economy.purse import holds_items
from ..economy.wallet import ItemType, Wallet
from ..ecs.context import current_context
from ..ecs.database import Database
from ..ecs.host_world import host_database
from ..language.numerals import format_amount
from ..overlay.closing import MinigameResult
from ..overlay.host_state import find_wallet
from ..overlay.slot import Slot
from ..plugins.minigame import Command, CommandError
from .console import TerminalConsole
from .inspector import describe_entity, describe_world

_LOAD = "Minigame load"
_VERBS = ("list", "open", "close", "reload")


class BuiltInCommands:
    """`known()` gives every command by name, for `help`."""

    def __init__(
        self, slot: Slot, console: TerminalConsole, known: Callable[[], Mapping[str, Command]]
    ) -> None:
        self._slot = slot
        self._console = console
        self._known = known
        # Those that the terminal opened and that failed, with whether for practice: a reload reopens them.
        self._failed: dict[str, bool] = {}

    def general(self) -> list[Command]:
        def command(
            run: Callable[[list[str]], str],
            usage: str,
            description: str,
            example: str,
            complete: Callable[[list[str]], list[str]] = lambda args: [],
        ) -> Command:
            name = usage.split()[0]
            return Command(
                name, lambda _, args: run(args), description, usage, example, lambda _, args: complete(args)
            )

        return [
            command(
                self._help, "help [COMMAND]", "Lists the commands.", "help gold", lambda _: [*self._known()]
            ),
            command(
                self._minigame,
                "minigame list | open NAME | close | reload NAME",
                "Lists, opens for real gold, closes, or rereads from disk.",
                "minigame list",
                self._complete_minigame,
            ),
            command(self._gold, "gold N", "Sets the gold in play.", "gold 500"),
            command(
                self._give,
                "give ITEM [N]",
                "Gives the player an item.",
                "give bait 5",
                lambda args: [] if args else [*dict.fromkeys([*self._slot.host.item_names, *ItemType])],
            ),
            command(self._seed, "seed N", "Seeds the open minigame, or else the next.", "seed 7"),
            command(self._stack, "stack CARDS", "Names the next cards to be dealt.", "stack AS 9H KD 8C"),
            command(
                self._ecs,
                "ecs [ENTITY]",
                "Shows entities, components and processors; or one entity's components with their values.",
                "ecs 1",
            ),
        ]

    def loading(self, name: str) -> Command:
        """`<name>Minigame load`."""

        def run(terminal: object, args: list[str]) -> str:
            if args != ["load"]:
                raise CommandError
            return self._switch_to(name, practice=True)

        usage = name + _LOAD
        return Command(
            f"{name}Minigame", run, f"Plays {name} for practice chips.", usage, usage, lambda *_: ["load"]
        )

    def _switch_to(self, name: str, practice: bool = False, options: Mapping[str, Any] | None = None) -> str:
        slot, console = self._slot, self._console
        try:
            slot.catalog.get(name)
        except ValueError as error:
            raise CommandError(error) from None
        if slot.session:
            slot.close()
        # A dialog of the host's lends its slot, and gets it back.
        lent, slot.has_dialog = slot.has_dialog, False

        def come_back(result: MinigameResult) -> None:
            slot.has_dialog = lent or slot.has_dialog
            if result.error:
                console.is_open, self._failed[name] = True, practice

        opened = False
        try:
            opened = slot.request(name, come_back, practice, options or {})
        finally:
            slot.has_dialog = lent and not opened
        console.is_open = not opened
        self._failed.pop(name, None)
        return f"Opened {name}." if opened else "The game opened another minigame first; try again."

    def _help(self, args: list[str]) -> str:
        commands = self._known()
        if args and args[0] not in commands:
            raise CommandError(f"There is no command {args[0]!r}. {suggest(args[0], commands)}")
        listed = [commands[args[0]]] if args else list(commands.values())
        loads = [] if args else [each for each in listed if each.usage.endswith(_LOAD)]
        if loads:
            one = replace(
                loads[0], usage=f"<name>{_LOAD}", description="Plays a minigame for practice chips."
            )
            listed = [one, *(each for each in listed if each not in loads)]
        return "\n".join(
            f"{each.usage or each.name}  —  {each.description}"
            + (f"  Example: {each.example}" if each.example else "")
            for each in listed
        )

    def _minigame(self, args: list[str]) -> str:
        minigames, session = self._slot.catalog, self._slot.session
        match args:
            case ["list"]:
                found = [
                    f"{entry.name}  —  {entry.minigame.title}"
                    + (" (overrides the built-in one)" if entry.overrides else "")
                    for entry in minigames.entries()
                ]
                return "\n".join([*found, *(f"Not loaded: {each}" for each in minigames.problems())])
            case ["open", name]:
                return self._switch_to(name)
            case ["close", *names] if len(names) < 2:
                if session is None or names not in ([], [session.entry.name]):
                    return f"{names[0] if names else 'A minigame'} is not open."
                self._slot.close()
                return f"Closed {session.entry.name}."
            case ["reload", name]:
                return self._reload(name)
        raise CommandError

    def _reload(self, name: str) -> str:
        session = self._slot.session
        try:
            known = self._slot.catalog.reload(name).minigame.options
        except ValueError as error:
            return str(error)
        self._slot.host.assets.cache.clear()
        if session and session.entry.name == name:
            options = {key: value for key, value in session.stage.options.items() if key in known}
            self._switch_to(name, session.stage.practice, options)
        elif name in self._failed and not session:
            self._switch_to(name, self._failed[name])
        return f"Reloaded {name}."

    def _complete_minigame(self, args: list[str]) -> list[str]:
        if not args:
            return list(_VERBS)
        return [entry.name for entry in self._slot.catalog.entries()] if args != ["list"] else []

    def _gold(self, args: list[str]) -> str:
        amount, session, host = _number(args), self._slot.session, self._slot.host
        wallet = session.ledger.wallet if session else find_wallet(host.player, host_database(host.world))
        if wallet is None:
            return "The player has no inventory."
        if amount > wallet.gold:
            wallet.give(amount - wallet.gold)
        elif amount < wallet.gold:
            wallet.take(wallet.gold - amount)
        owner = "practice purse" if session and session.stage.practice else "player"
        return f"The {owner} has {format_amount(wallet.gold)}."

    def _give(self, args: list[str]) -> str:
        if not args:
            raise CommandError("Name an item.")
        item, count, host = args[0], _number(args[1:] or ["1"]), self._slot.host
        wallet = find_wallet(host.player, host_database(host.world))
        if not holds_items(wallet):
            return "The player has no inventory that holds items."
        fitted = cast(Wallet, wallet).give_item(item, count)
        return f"The player got {fitted} × {item}." + " No more fit." * (fitted != count)

    def _seed(self, args: list[str]) -> str:
        seed = _number(args)
        if session := self._slot.session:
            session.stage.random.seed(seed)
            return f"The open minigame is seeded with {seed}."
        self._console.next_options["seed"] = seed
        return f"The next minigame is seeded with {seed}."

    def _stack(self, args: list[str]) -> str:
        codes, session = " ".join(args), self._slot.session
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
            self._console.next_options["stack"] = codes
            return f"The next card game starts with {codes}."
        session.guard(session.stage.world.emit, "stack", codes)
        return f"Next come: {codes}."

    def _ecs(self, args: list[str]) -> str:
        slot = self._slot
        worlds: list[tuple[str, Database, Mapping[str, float]]] = []
        if host := host_database(slot.host.world):
            context = host.context or (current_context() if slot.host.world is None else None)
            worlds.append((f"Host ({context})" if context else "Host", host, slot.seconds))
        if slot.session:
            own = slot.session.stage.world
            worlds.append((slot.session.entry.name, own, own.seconds or {}))
        if not args:
            return "\n".join(describe_world(*each) for each in worlds) or "The host has given no world."
        entity = _number(args)
        found = [(title, parts) for title, world, _ in worlds if (parts := world.components(entity))]
        if not found:
            raise CommandError(f"There is no entity {entity}. Type ecs for those that there are.")
        return "\n".join(describe_entity(title, entity, parts) for title, parts in found)


def _number(args: list[str]) -> int:
    if len(args) != 1 or not args[0].isdecimal():
        raise CommandError("Give one whole number, 0 or more.")
    return int(args[0])
