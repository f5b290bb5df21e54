"""Everything that the engine says to players, and how a host rewords it."""

from collections.abc import Mapping
from string import Formatter
from types import MappingProxyType

from .documents import suggest

ENGINE_TEXTS = MappingProxyType(
    {
        "back": "Back",
        "close": "Close",
        "next": "Next",
        "previous": "Previous",
        "page": "{page} of {pages}",
        "purse": "{Currency}: {amount}",
        "practice_currency": "chips",
        "practice_title": "{title} · Practice",
        "reset_funds": "Reset Funds",
        "sound": "Sound",
        "muted": "Muted",
        "help": "Help",
        "help_title": "How to play",
        "help_controls": "Arrow keys, Tab or a gamepad's stick move the focus; Enter or A presses it. "
        "Any key hurries an animation.",
        "records_title": "Your records",
        "records": "Played {played}, won {won}, pushed {pushed}.",
        "records_best": "Best balance: {best} {currency}.",
        "settings": "Settings",
        "music": "Music",
        "effects": "Effects",
        "quieter": "{what} down",
        "louder": "{what} up",
        "mute": "Mute {what}",
        "speed": "Speed",
        "speed_normal": "Normal",
        "speed_fast": "Fast",
        "speed_instant": "Instant",
        "reduced_motion": "Reduced motion",
        "four_colour": "Four-colour deck",
        "on": "On",
        "off": "Off",
        "leave": "Leave",
        "stay": "Stay",
        "leave_title": "Leave now?",
        "minigames": "Minigames",
        "minigames_hint": "Played here for practice chips. Your own {currency} stays where it is.",
        "minigames_none": "No minigames are on offer.",
        "minigames_broken": "Not loaded ({count})",
        "minigames_broken_title": "Not loaded",
        "bet": "Bet",
        "bet_field": "Your bet",
        "bet_clear": "Clear",
        "bet_hint": "Type a bet, or stack some chips.",
        "bet_hint_fixed": "Pick a chip: these are the bets here.",
        "bet_hint_optional": "Type a bet, or play without one.",
        "bet_empty": "Enter a bet first.",
        "bet_zero": "A bet must be more than zero.",
        "bet_point": "A bet is a whole number: the point is left out.",
        "bet_too_long": "That number is too long to be a bet.",
        "bet_too_much": "That is more than you have: {amount} {currency}.",
        "bet_too_small": "The smallest bet here is {amount}.",
        "bet_too_large": "The largest bet here is {amount}.",
        "bet_not_offered": "The bets here are {bets}.",
        "no_gold": "You have no {currency} to bet.",
        "no_inventory": "There is no inventory to bet from.",
        "not_covered": "Not enough {currency}: that takes {needed}, and you have {amount}.",
        "wallet_refused": "Your purse could not pay the stake. Nothing was lost.",
        "unpaid": "{amount} {currency} could not be paid yet, and is kept for you.",
        "dropped": "{amount} {currency} did not fit in your purse.",
        "unpaid_items": "{count} × {item} could not be given yet, and is kept for you.",
        "no_room": "No room in your inventory for {count} × {item}.",
        "fault": "{title} stopped because of a fault. Any open stake was returned.",
        "not_resumed": "Your round of {title} could not be resumed. Any open stake was returned.",
        "paid_late": "Your winnings from {title} have been paid.",
        "key_return": "Enter",
        "key_escape": "Esc",
        "key_space": "Space",
        "key_pad_start": "Start",
        "key_pad_back": "Select",
    }
)


class Texts:
    """Looks up a text by key, and fills in its placeholders. `{currency}` and `{Currency}` work in all."""

    def __init__(self, *layers: Mapping[str, str], currency: str = "gold") -> None:
        self.currency = currency
        self.rewording = {key: text for layer in layers for key, text in layer.items()}
        self._texts = {**ENGINE_TEXTS, **self.rewording}
        self._names = {"currency": currency, "Currency": currency[:1].upper() + currency[1:]}

    def __call__(self, key: str, /, **values: object) -> str:
        if key not in self._texts:
            raise KeyError(f"there is no text {key!r}. {suggest(key, self._texts)}")
        text = self._texts[key]
        return text.format_map(self._names | values) if "{" in text or "}" in text else text

    def __contains__(self, key: str) -> bool:
        return key in self._texts


def key_text(text: Texts, key: str | None) -> str:
    """What is printed on a key."""
    return "" if not key else text(f"key_{key}") if f"key_{key}" in text else key.title()


def check_rewording(rewording: object, originals: Mapping[str, str]) -> None:
    """Raise ValueError unless each text replaces a known one and uses only that one's placeholders."""
    if not isinstance(rewording, Mapping):
        raise ValueError(f"texts must be a dict of key and text, not {rewording!r}")
    for key, text in rewording.items():
        if key not in originals:
            raise ValueError(f"there is no text {key!r}. {suggest(key, originals)}")
        if not isinstance(text, str):
            raise ValueError(f"the text {key!r} must be a string, not {text!r}")
        allowed = {name for _, name, _, _ in Formatter().parse(originals[key]) if name}
        allowed |= {"currency", "Currency"}
        try:
            parts = list(Formatter().parse(text))
        except ValueError as error:
            raise ValueError(f"the text {key!r} has a stray brace; double it: {error}") from None
        for _, name, spec, conversion in parts:
            if name is not None and (name not in allowed or spec or conversion):
                known = ", ".join(f"{{{each}}}" for each in sorted(allowed))
                raise ValueError(f"the text {key!r} can use only these placeholders: {known}")
