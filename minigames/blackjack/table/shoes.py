"""Keeps each table's shoe between sittings."""

from backroom import Stage

from ..rules.counting import dealt_since_shuffle
from ..rules.game import Blackjack
from ..rules.house_rules import Rules


def new_game(stage: Stage, rules: Rules, stack: str = "") -> Blackjack:
    """A game at a table, with the cards that the player last left in its shoe."""
    game = Blackjack(0, stage.random, rules=rules, stack=stack)
    if rules.has_shoe:
        try:
            game.shoe.load({"cards": _shoes(stage)[_key(stage, rules)], "stack": stack})
            mix_shoe(stage, game)
        except (KeyError, ValueError):
            keep_shoe(stage, game)
    return game


def mix_shoe(stage: Stage, game: Blackjack) -> None:
    """Put the undealt cards in a new order, so that a save which is loaded twice foretells nothing."""
    if game.rules.has_shoe and stage.options["seed"] is None:
        game.shoe.shuffle(dealt_since_shuffle(game))


def keep_shoe(stage: Stage, game: Blackjack) -> None:
    if game.rules.has_shoe:
        _shoes(stage)[_key(stage, game.rules)] = game.shoe.to_data()["cards"]


def _shoes(stage: Stage) -> dict[str, str]:
    if not isinstance(stage.data.get("shoes"), dict):
        stage.data["shoes"] = {}
    shoes: dict[str, str] = stage.data["shoes"]
    return shoes


def _key(stage: Stage, rules: Rules) -> str:
    return f"{'practice' if stage.practice else 'real'} {rules.name} {rules.decks}"
