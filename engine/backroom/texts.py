"""Everything that the engine says to players, and how a host rewords it."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from .arguments import require_type
from .documents import suggest
from .language.nouns import Currency, Noun, check_noun, noun
from .language.numerals import Money
from .language.phrasing import Phrasing
from .language.plurals import plural_rule
from .language.wordings import (
    Wording,
    check_wording,
    choose_form,
    placeholders,
    templates_in,
    without_empty_forms,
)

ENGINE_TEXTS: Mapping[str, Wording] = MappingProxyType(
    {
        "format_plurals": "en",
        "format_thousands": ",",
        "format_decimal": ".",
        "format_number": "{number}",
        "format_percent": "{number}%",
        "format_billion": "{number} billion",
        "format_trillion": "{number} trillion",
        "back": "Back",
        "close": "Close",
        "next": "Next",
        "previous": "Previous",
        "page": "{page} of {pages}",
        "purse": "{Currency}: {amount}",
        "default_currency": "gold",
        "default_currency_caps": "Gold",
        "practice_currency": MappingProxyType({"one": "chip", "other": "chips"}),
        "practice_currency_caps": MappingProxyType({"one": "Chip", "other": "Chips"}),
        "item_standard_arrow": MappingProxyType({"one": "Standard Arrow", "other": "Standard Arrows"}),
        "practice_title": "{title} · Practice",
        "reset_funds": "Reset Funds",
        "sound": "Sound",
        "muted": "Muted",
        "help": "Help",
        "help_title": "How to play",
        "help_controls": "Arrow keys, Tab or a gamepad's stick move the focus; Enter or A presses it. "
        "Any key hurries an animation.",
        "help_realtime": "The game stands still while this is open. A gamepad's Start and Select open "
        "Settings and Help.",
        "help_paused": "The game stands still while this is open.",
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
        "text_size": "Text size",
        "reduced_motion": "Reduced motion",
        "four_colour": "Four-colour deck",
        "on": "On",
        "off": "Off",
        "leave": "Leave",
        "stay": "Stay",
        "paused": "Paused. Press any key or button when you are ready.",
        "die": "Die {number}",
        "leave_title": "Leave now?",
        "leave_stake": "You have {amount} {currency} on the table. Leaving ends the round as it stands.",
        "leave_cost": "Leaving ends this go, which has cost you {count} × {item}.",
        "won_title": "YOU WIN!",
        "big_title": "BIG WIN!",
        "huge_title": "HUGE WIN!",
        "pushed_title": "PUSH!",
        "lost_title": "YOU LOSE!",
        "won_net": "+{amount} {currency}",
        "pushed_net": "Your stake comes back",
        "lost_net": "−{amount} {currency}",
        "won_part": "{name} +{amount}",
        "pushed_part": "{name} even",
        "lost_part": "{name} −{amount}",
        "no_stake": "Nothing was staked",
        "reward": "+{count} {item}",
        "new_round": "New Round",
        "change_bet": "Change Bet",
        "broke": "You have too little left for another bet.",
        "house_bank": "Up to {amount} to win",
        "house_bank_brief": "{amount}",
        "house_most": "The most that you can win is {amount} {currency}.",
        "house_short": "{name} can cover a bet of only {amount}.",
        "house_spent": "{name} can't cover another bet.",
        "house_capped": "That is all the {currency} that {name} had.",
        "house_empty_title": "The table is closed",
        "house_empty": "{name} has no {currency} left to play for.",
        "minigames": "Minigames",
        "minigames_hint": "Played here for practice chips, and never for your own {currency}.",
        "minigames_none": "No minigames are on offer.",
        "minigames_broken": "Not loaded ({count})",
        "minigames_broken_title": "Not loaded",
        "bet": "Bet",
        "bet_field": "Your bet",
        "bet_clear": "Clear",
        "bet_max": "Max",
        "bet_half": "Half Bet",
        "bet_half_mark": "½",
        "bet_double": "Double Bet",
        "bet_double_mark": "×2",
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
        "bet_no_room": "Your purse has room for a win of only {amount}.",
        "purse_full": "Your purse is full, so a win would not fit.",
        "bet_not_offered": "The bets here are {bets}.",
        "no_gold": "You have no {currency} to bet.",
        "no_inventory": "There is no inventory to bet from.",
        "not_covered": "Not enough {currency}: that takes {needed}, and you have {amount}.",
        "wallet_refused": "Your purse could not pay the stake. Nothing was lost.",
        "too_few": "That takes {count} × {item}, and you have {held}.",
        "no_items": "That takes {count} × {item}, but your inventory here can't pay with items.",
        "items_refused": "Your inventory could not give up {count} × {item}. Nothing was lost.",
        "unpaid": "{amount} {currency} could not be paid.",
        "dropped": "{amount} {currency} did not fit in your purse.",
        "unpaid_items": "{count} × {item} could not be given.",
        "no_room": "No room in your inventory for {count} × {item}.",
        "fault": "{title} stopped because of a fault. Any open stake was returned.",
        "not_resumed": "Your round of {title} could not be resumed. Any open stake was returned.",
        "paid_late": "Your winnings from {title} have been paid.",
        "key_return": "Enter",
        "key_escape": "Esc",
        "key_space": "Space",
        "key_tab": "Tab",
        "key_backspace": "Backspace",
        "key_delete": "Delete",
        "key_insert": "Insert",
        "key_home": "Home",
        "key_end": "End",
        "key_page up": "Page Up",
        "key_page down": "Page Down",
        "key_up": "Up",
        "key_down": "Down",
        "key_left": "Left",
        "key_right": "Right",
        "key_pad_start": "Start",
        "key_pad_back": "Select",
    }
)
_SETTINGS = ("format_plurals", "format_thousands", "format_decimal")
_NOUN = re.compile(r"(default|practice)_currency(_caps)?|item_standard_arrow")
# These keys show as themselves, such as "H" and "F1", unless a host names them.
_PLAIN_KEY = re.compile(r"key_([^A-Z]|f[0-9]{1,2})")

# Equal values of one of these kinds read alike.
_BY_VALUE = frozenset({int, str, Money})
_MOST_FILLED = 500


class Texts:
    """Looks up a text by key, and fills in its placeholders. `{currency}` and `{Currency}` work in all.

    With `practice`, the currency is the text "practice_currency". The `untranslated` texts are in
    another language than the rest, and keep its plurals.
    """

    def __init__(
        self,
        *layers: Mapping[str, Wording],
        currency: str | Currency | None = None,
        item_names: Mapping[str, Wording] | None = None,
        practice: bool = False,
        untranslated: Mapping[str, Wording] | None = None,
    ) -> None:
        self._texts = dict(ENGINE_TEXTS)
        self._filled: dict[object, str] = {}
        self.rewording: dict[str, Wording] = {}
        for layer in layers:
            # Whoever rewords a text, and not its form with capitals, has that text in both places.
            caps = {f"{key}_caps": text for key, text in layer.items() if f"{key}_caps" in self._texts}
            self.rewording |= {**caps, **layer}
            self._texts |= self.rewording
        self._item_names, self._untranslated = item_names or {}, untranslated or {}
        self.currency = currency if isinstance(currency, Currency) else Currency(currency or "")
        self._phrasing = Phrasing(self._texts, self.currency)
        if practice or currency is None:
            key = "practice_currency" if practice else "default_currency"
            name, caps_name = self._noun(key), self._noun(f"{key}_caps")
            self.currency = Currency(name, name.forms, caps=None if caps_name == name else caps_name.forms)
            self._phrasing = Phrasing(self._texts, self.currency)

    def __call__(self, key: str, /, **values: object) -> str:
        if key not in self._texts:
            raise KeyError(f"there is no text {key!r}. {suggest(key, self._texts)}")
        text = self._texts[key]
        if isinstance(text, str) and "{" not in text and "}" not in text:
            return text
        kinds = (*map(type, values.values()),)
        if not _BY_VALUE.issuperset(kinds):
            return self._fill(key, values)
        # Labels ask for their words in every frame.
        if (words := self._filled.get(asked := (key, kinds, *values.items()))) is None:
            if len(self._filled) > _MOST_FILLED:
                self._filled.clear()
            words = self._filled[asked] = self._fill(key, values)
        return words

    def _fill(self, key: str, values: Mapping[str, object]) -> str:
        text = self._texts[key]
        if not isinstance(text, str) and text is self._untranslated.get(key):
            text = choose_form(text, values, plural_rule(self._untranslated.get("format_plurals", "en")))
        return self._phrasing.fill(text, values)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def item_name(self, item: str) -> str:
        """The host's name for an item; or else the text `item_ID`; or else its id, in title case."""
        if name := self._item_names.get(item):
            return noun(name) if isinstance(name, Mapping) else name
        key = f"item_{item}"
        is_name = key in self and (
            _NOUN.fullmatch(key) or not any(map(placeholders, templates_in(self._texts[key])))
        )
        return self._noun(key) if is_name else item.replace("_", " ").title()

    def _noun(self, key: str) -> Noun:
        forms = noun(self._texts[key]).forms
        return noun({category: self._phrasing.fill(form, {}) for category, form in forms.items()})


def key_text(text: Texts, key: str | None) -> str:
    """What is printed on a key."""
    return "" if not key else text(f"key_{key}") if f"key_{key}" in text else key.title()


def translated(rewording: Mapping[str, Wording]) -> dict[str, Wording]:
    """Without the empty texts, which are not translated yet. An empty separator of thousands is meant."""
    texts = {key: without_empty_forms(text) for key, text in rewording.items()}
    return {key: text for key, text in texts.items() if text or key == "format_thousands"}


def check_rewording(rewording: Mapping[str, Wording], originals: Mapping[str, Wording]) -> None:
    """Raise ValueError unless each text replaces a known one and uses only that one's placeholders."""
    require_type(rewording, Mapping, "texts must be a dict of key and text", ValueError)
    for key, text in rewording.items():
        if key not in originals and not _PLAIN_KEY.fullmatch(str(key)):
            raise ValueError(f"there is no text {key!r}. {suggest(key, originals)}")
        what = f"the text {key!r}"
        if key in _SETTINGS:
            require_type(text, str, f"{what} must be a string", ValueError)
        if _NOUN.fullmatch(key):
            check_noun(text, what)
        check_wording(text, originals.get(key, ""), what)
    plural_rule(rewording.get("format_plurals") or "en")


def check_item_names(item_names: Mapping[str, Wording]) -> None:
    """Raise ValueError, naming what is wrong with a host's names for items."""
    require_type(item_names, Mapping, 'item_names is a dict, such as {"ruby": "Ruby"}', ValueError)
    for item, name in item_names.items():
        if not isinstance(name, str):
            check_noun(name, f"the name of the item {item!r}")
