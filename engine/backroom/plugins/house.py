"""Whom the player plays against: the host's own people, and their money."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

import pygame

from ..arguments import (
    require,
    require_attribute,
    require_list,
    require_one_of,
    require_optional_function,
    require_type,
    whole_amount,
)
from ..documents import suggest
from ..economy.bank import Funds
from ..economy.rounds import Round
from ..economy.wallet import GoldWallet, lacking_members
from ..locations import BUILT_IN_ASSETS
from ..media.pictures import load_picture

Picture = str | PathLike[str] | pygame.Surface
# A surface, or the name of one of Backroom's own pictures, which has both looks.
Face = pygame.Surface | str
MOODS = ("plain", "pleased", "sour")
OCCASIONS = ("greeting", "farewell", "broke", "empty", "won", "pushed", "lost")
# No minigame would have a tag that is nearly one of these.
_UNMISTAKABLE = ("greeting", "farewell")
# Heights, in widths: a cut-out that is taller than the first is a standing figure, and is cut to the second.
_STANDING, _BUST = 1.6, 1.1


class Person:
    """Somebody of the host's, at the table. `style` is how they play, in a minigame that seats opponents.

    `portrait` is a file or a surface. Files beside it that end in "_pleased" and "_sour" are its partners;
    or pass a dict with the keys "plain", "pleased" and "sour". `lines` has a text, or a list, by occasion.
    """

    def __init__(
        self,
        name: str,
        *,
        portrait: Picture | Mapping[str, Picture] | None = None,
        lines: Mapping[str, str | Sequence[str]] | None = None,
        style: str = "",
    ) -> None:
        require(isinstance(name, str) and name.strip(), 'the name is a text, such as "Marta"', name)
        require_type(style, str, 'style is a word, such as "tight"')
        self.name = name
        self.style = style
        self.portrait = portrait
        self.lines = {} if lines is None else lines

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"

    @property
    def portrait(self) -> Any:
        """As it was given. It can be assigned."""
        return self._portrait

    @portrait.setter
    def portrait(self, portrait: Picture | Mapping[str, Picture] | None) -> None:
        self._faces, self._portrait = _cropped(_load_faces(portrait)), portrait

    @property
    def lines(self) -> Mapping[str, str | Sequence[str]]:
        """What they say, by occasion. It can be assigned."""
        return self._lines

    @lines.setter
    def lines(self, lines: Mapping[str, str | Sequence[str]]) -> None:
        require_type(lines, Mapping, 'lines is a dict, such as {"greeting": "Back again?"}')
        for key, words in lines.items():
            require_type(key, str, 'a key of lines is a word, such as "greeting"')
            require_list(
                [words] if isinstance(words, str) else words,
                str,
                f"the line {key!r} is a text, or a list of texts",
            )
            if key.strip().lower() in OCCASIONS or get_close_matches(key.lower(), _UNMISTAKABLE, cutoff=0.8):
                require_one_of(key, OCCASIONS, "key of lines")
        self._lines = dict(lines)
        self._unsaid: dict[str, list[str]] = {}

    # The rest is for the engine.

    def face(self, mood: str) -> Face | None:
        """The portrait for a mood, or else the plain one."""
        return self._faces.get(mood) or self._faces.get("plain")

    def pick_line(self, occasion: str, random: Random, last: str) -> str:
        """One that is not the `last`, and none twice until all have been said; empty if there is none."""
        words = self._lines.get(occasion, ())
        choices = [line for line in ([words] if isinstance(words, str) else words) if line != last]
        unsaid = [line for line in self._unsaid.get(occasion, ()) if line in choices] or choices
        line = random.choice(unsaid) if unsaid else ""
        self._unsaid[occasion] = [each for each in unsaid if each != line]
        return line


class House(Person):
    """The dealer, and the `bank` that losses go into and winnings come out of.

    `bank` is a number, a wallet, or None for no end. The keys of `lines` are "greeting", "farewell", "broke"
    (the player is), "empty" (the bank is), an outcome as the player sees it, or a round's tag.
    `prize(round)` may name an item to give. `regulars` are the opponents, in a minigame that has some.
    """

    def __init__(
        self,
        name: str,
        *,
        portrait: Picture | Mapping[str, Picture] | None = None,
        bank: int | GoldWallet | None = None,
        lines: Mapping[str, str | Sequence[str]] | None = None,
        prize: Callable[[Round], str | None] | None = None,
        regulars: Sequence[Person] = (),
    ) -> None:
        super().__init__(name, portrait=portrait, lines=lines)
        require_optional_function(prize, "prize", "round")
        require_list(regulars, Person, "regulars is a list of Person")
        self.prize = prize
        self.regulars = tuple(regulars)
        self._funds = Funds()
        self.bank = bank
        self._funds.first, self._funds.is_untouched = self._funds.last, True

    def __setattr__(self, name: str, value: object) -> None:
        if type(self) is House:
            require_attribute(self, name, ("name", "style", "portrait", "bank", "lines", "prize", "regulars"))
        super().__setattr__(name, value)

    @property
    def bank(self) -> Any:
        """What is left of a number, or the wallet, or None. Assign it at any time."""
        funds = self._funds
        return funds.wallet.gold if funds.wallet is not None and funds.last is not None else funds.wallet

    @bank.setter
    def bank(self, bank: Any) -> None:
        funds = self._funds
        if bank is None or not lacking_members(bank):
            funds.wallet, funds.last = bank, None
        else:
            is_number = isinstance(bank, int | float)
            require(is_number, 'bank is a whole number, None, or a wallet such as Purse(npc, "gold")', bank)
            funds.last = whole_amount(bank, "the bank")
            funds.fill(funds.last)
        funds.is_untouched = False

    # The rest is for the engine.

    @property
    def funds(self) -> Funds:
        """Its money."""
        return self._funds


def require_house(house: object) -> None:
    require_type(house, House | None, 'house is a House, such as House("Marta", bank=500)')


def as_houses(houses: House | Iterable[House] | None) -> list[House]:
    found: Any = [] if houses is None else [houses] if not isinstance(houses, Iterable) else [*houses]
    require_list(found, House, "house is a House, or a list of them")
    return list(found)


def _load_faces(portrait: object) -> dict[str, Face]:
    if portrait is None:
        return {}
    if isinstance(portrait, Mapping):
        for mood in portrait:
            require_one_of(mood, MOODS, "mood of a portrait")
        require("plain" in portrait, 'a dict of portraits needs the key "plain"', [*portrait], ValueError)
        return {mood: _load_face(picture) for mood, picture in portrait.items()}
    faces = {"plain": _load_face(portrait)}
    if isinstance(portrait, str | PathLike):
        for mood in MOODS[1:]:
            partner = (path := Path(portrait)).with_stem(f"{path.stem}_{mood}")
            if partner.is_file() or (BUILT_IN_ASSETS / partner).is_file():
                faces[mood] = _load_face(partner)
    return faces


def _cropped(faces: dict[str, Face]) -> dict[str, Face]:
    """Cut the clear margins off a sprite, and a standing figure down to its top. Its moods stay in line."""
    pictures = {mood: face for mood, face in faces.items() if isinstance(face, pygame.Surface)}
    for mood, picture in pictures.items():
        alike = [each.get_bounding_rect() for each in pictures.values() if each.size == picture.size]
        drawn = [each for each in alike if each]
        if drawn and (box := drawn[0].unionall(drawn)) != picture.get_rect():
            if box.height > _STANDING * box.width:
                box.height = round(_BUST * box.width)
            faces[mood] = picture.subsurface(box).copy()
    return faces


def _load_face(picture: Any) -> Face:
    if isinstance(picture, pygame.Surface):
        require(min(picture.get_size()) > 0, "a portrait needs a size", picture, ValueError)
        face = pygame.Surface(picture.get_size(), pygame.SRCALPHA, 32)
        face.blit(picture, (0, 0))
        return face
    require_type(picture, str | PathLike, "a portrait is a picture's file, or a pygame.Surface")
    path = Path(picture)
    if not path.is_file():
        if (BUILT_IN_ASSETS / path).is_file():
            return path.as_posix()
        beside = [each.name for each in path.parent.glob("*.*")]
        near = f" {suggest(path.name, beside)}" if beside else ""
        raise FileNotFoundError(f"the portrait {path.absolute()} is missing.{near}")
    try:
        return load_picture(path, None)
    except pygame.error as error:
        raise ValueError(f"the portrait {path} is no picture that pygame can read: {error}") from None
