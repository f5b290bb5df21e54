"""Draws the table, those who sit at it, and the marks on the cards that win."""

import esper
import pygame

from backroom import (
    Canvas,
    Money,
    Number,
    Person,
    Stage,
    draw_card_mark,
    draw_card_place,
    draw_portrait,
    draw_table,
)
from backroom.cards import Card

from ..._table.betting import Box, Text
from ..art import face_picture
from ..rules.deal import BOARD_SIZE
from ..sitting import PLAYER
from . import layout
from .components import Moment, SeatOnShow, middle_on_show, moment, seats_on_show
from .wording import describe_seat, name_of

_FELT = "#1d5a38"


class SeatDisplay(esper.Processor):
    """Draws the felt and each `SeatOnShow`: all that lies under the cards and the chips."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, canvas, seats = self._stage, self._stage.canvas, seats_on_show(self._stage.world)
        is_seated = moment(stage) is not Moment.BUY_IN
        stage.place_dealer(layout.DEALER, layout.COMPACT_DEALER if is_seated else layout.DEALER_AT_BUY_IN)
        canvas.cached(_draw_cloth, len(seats), is_seated)
        people = dict(enumerate(stage.house.regulars if stage.house else (), 1))
        for seat in seats if is_seated else seats[1:]:
            canvas.cached(_draw_seat, stage.text, seat, people.get(seat.seat), len(seats), is_seated)


def _draw_cloth(canvas: Canvas, seats: int, has_board: bool) -> None:
    draw_table(canvas, _FELT)
    for index in range(BOARD_SIZE if has_board else 0):
        draw_card_place(canvas, layout.places(canvas, seats).board_card(index))


def _draw_seat(
    canvas: Canvas, text: Text, seat: SeatOnShow, person: Person | None, seats: int, has_cards: bool
) -> None:
    places = layout.places(canvas, seats).seats[seat.seat]
    plate, face = pygame.FRect(places.plate), pygame.FRect(places.face)
    if not has_cards:
        face.centerx = plate.centerx
    if not canvas.is_compact:
        _draw_plate(canvas, text, seat, plate)
    else:
        canvas.box(plate, "black", radius=6, alpha=0.28)
        (_draw_strip if seat.seat == PLAYER else _draw_column)(canvas, text, seat, plate)
    if seat.has_turn or seat.won:
        radius, line = (6, 2) if canvas.is_compact else (18, 3)
        canvas.box(plate, "primary" if seat.has_turn else "good", radius=radius, line=line)
    if seat.has_turn and not canvas.is_compact:
        canvas.circle(face.center, face.width / 2 + 6, "focus", line=4)
    if person and seat.deed != "leave":
        draw_portrait(canvas, person, face, {"glad": "pleased", "sore": "sour"}.get(seat.mood, "plain"))
    elif seat.deed != "leave":
        canvas.image(face_picture(seat.who, seat.mood), face)
    if seat.deed in ("fold", "leave"):
        canvas.circle(face.center, face.width / 2, "black", alpha=0.45)
    if seat.has_button:
        draw_button(canvas, text("button"), places.button)


def draw_button(canvas: Canvas, letter: str, box: Box) -> None:
    """Draw the dealer's button."""
    disc = pygame.FRect(box)
    canvas.circle(disc.center, disc.width / 2 + 2, "ink")
    canvas.circle(disc.center, disc.width / 2, "parchment")
    canvas.text(
        letter,
        disc.move(0, -1).center,
        colour="ink",
        font="body" if canvas.is_compact else "strong",
        width=disc.width,
    )


def _words(text: Text, seat: SeatOnShow) -> tuple[str, str, str]:
    """Its name, its stack, and its chance of winning an all-in."""
    stack = "" if seat.deed == "leave" else text("chips", amount=Money(seat.stack))
    if seat.chance is None:
        return name_of(seat, text), stack, ""
    # What is not certain must not read as certain.
    share = seat.chance if seat.chance in (0, 1) else min(0.99, max(0.01, seat.chance))
    return name_of(seat, text), stack, text("chance", share=Number(share, 0, percent=True))


def _news_colour(seat: SeatOnShow) -> str:
    if seat.hand:
        return "good" if seat.won else "text"
    if seat.has_turn:
        return "accent"
    if seat.deed in ("bet", "raise", "all_in"):
        return "bad"
    return "muted" if seat.deed in ("fold", "leave") else "text"


def _draw_plate(canvas: Canvas, text: Text, seat: SeatOnShow, plate: pygame.FRect) -> None:
    (name, stack, chance), left, right = _words(text, seat), plate.left + 16, plate.right - 16
    upper, lower = plate.top + 17, plate.top + 39
    canvas.skin("plaque", plate)
    canvas.text(name, (left, upper), font="strong", align="left", width=96)
    canvas.text(stack, (right, upper), colour="accent", font="strong", align="right", width=90)
    if seat.won > seat.staked:
        won = text("chips_won", amount=Money(seat.won - seat.staked))
        canvas.text(won, (left, lower), colour="good", font="strong", align="left", width=74)
    else:
        canvas.text(chance, (left, lower), colour="accent", font="strong", align="left", width=74)
    news, room = (
        describe_seat(seat, text, brief=bool(seat.hand) and seat.won > seat.staked),
        114 if chance or seat.won > seat.staked else 188,
    )
    canvas.text(news, (right, lower), size=19, colour=_news_colour(seat), align="right", width=room)


def _draw_column(canvas: Canvas, text: Text, seat: SeatOnShow, plate: pygame.FRect) -> None:
    """It has one line for the seat's news; at an all-in, that gives its chance."""
    (name, stack, chance), news = _words(text, seat), describe_seat(seat, text, brief=True)
    x, room = plate.centerx, plate.width - 4
    if canvas.text_width(news) > room and seat.bet:
        news = text("chips", amount=Money(seat.bet))
    canvas.text(name, (x, plate.top + 10), width=room)
    canvas.text(stack, (x, plate.top + 94), colour="accent", width=room)
    canvas.text(
        chance or news, (x, plate.top + 113), colour="accent" if chance else _news_colour(seat), width=room
    )


def _draw_strip(canvas: Canvas, text: Text, seat: SeatOnShow, plate: pygame.FRect) -> None:
    (name, stack, chance), y = _words(text, seat), plate.top + 18
    canvas.text(name, (176, y), align="left", width=60)
    left = 186 + min(60, canvas.text_width(name))
    canvas.text(stack, (left, y), colour="accent", font="strong", align="left", width=346 - left)
    news = chance or describe_seat(seat, text, brief=not seat.hand)
    canvas.text(news, (plate.right - 10, y), colour=_news_colour(seat), align="right", width=150)


def mark_card(stage: Stage, card: Card, rect: pygame.FRect) -> None:
    """Frame a card of the winning five, and shade the others; and the player's, once they are folded.

    It is the `CardTable`'s overprint, since a mark must lie under the card that overlaps its own.
    """
    award, player = middle_on_show(stage.world).award, seats_on_show(stage.world)[PLAYER]
    if hands := [winner.hand for winner in award.winners if winner.hand] if award else []:
        stage.canvas.cached(draw_card_mark, rect, any(card in hand.cards for hand in hands))
    elif player.deed == "fold" and card in player.cards:
        stage.canvas.cached(draw_card_mark, rect, False)
