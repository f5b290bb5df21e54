"""The talk at a table, the ladder on the chalkboard, and the ending."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from backroom import Canvas, Group, MinigameResult

from ..texts import Text
from ..world.maps import IMAGES
from .back_room import BackRoom
from .people import face
from .tables import LADDER, LAST, Table

BUTTON_WIDTH = 290
_WORDS_WIDTH = 520


@dataclass
class Talk:
    """What the person in a dialog is saying, and their face. Both can be assigned while it is up."""

    words: str
    mood: str = "plain"


def add_speaker(dialog: Group, who: str, name: str, talk: Talk) -> tuple[Group, Group]:
    """Add a face and its words. Returns two columns: the one under the words, and one for buttons."""
    row = dialog.row(gap=4)
    row.picture(lambda: face(who, talk.mood), (170, 170))
    words = row.column(align="start", gap=1)
    words.label(name, style="title")
    words.label(lambda: talk.words, width=_WORDS_WIDTH, align="left", lines=3)
    return words, row.column(gap=1.2)


def greet(room: BackRoom, table: Table, result: MinigameResult | None, text: Text) -> Talk:
    """What a dealer says when the player walks up, or gets up from the table with `result`."""
    ladder, who = room.ladder, table.who
    if not ladder.is_open(table):
        return Talk(text(f"{who}_closed"))
    if room.is_cleaned_out(table):
        return Talk(text("talk_cleaned_out"), "sour")
    if result is None:
        return Talk(text(f"{who}_friend" if ladder.has_beaten(table) else f"{who}_hello"))
    net = sum(round.net for round in result.rounds) if result.rounds else result.gold
    key, mood = (
        ("talk_up", "sour") if net > 0 else ("talk_down", "pleased") if net else ("talk_even", "plain")
    )
    return Talk(result.summary or text(key, amount=abs(net)), mood)


def add_terms(words: Group, room: BackRoom, table: Table, text: Text) -> None:
    """Add the dealer's purse and stakes, and what beats them."""
    terms = [text("talk_purse", amount=room.houses[table.id].bank)]
    if stakes := room.stakes(table):
        terms.append(text("talk_blinds" if "big_blind" in stakes else "talk_bets", **stakes))
    words.label("  ·  ".join(terms), style="small", width=_WORDS_WIDTH, align="left")
    if goal := goal_line(room, text):
        words.label(goal, style="strong", width=_WORDS_WIDTH, align="left")


def goal_line(room: BackRoom, text: Text) -> str:
    return text("goal_next", goal=room.goal(rival)) if (rival := room.ladder.next) else ""


def fill_ladder(dialog: Group, room: BackRoom, title_of: Callable[[str], str], text: Text) -> None:
    """Add a row for each dealer, from the first to the last."""
    dialog.label(text("ladder_about"), width=880)
    for table in LADDER:
        is_beaten, is_next = room.ladder.has_beaten(table), table is room.ladder.next
        row = dialog.row(gap=2, opacity=1 if is_beaten or is_next else 0.6)
        row.picture(face(table.who, "sour" if is_beaten else "plain"), (58, 58))
        about = row.column(align="start", gap=0)
        about.label(table.name, style="strong", width=200, align="left", lines=1)
        about.label(title_of(table.minigames[0]), style="small", width=200, align="left", lines=1)
        goal = text("ladder_beaten") if is_beaten else room.goal(table)
        row.label(goal, style="strong" if is_next else "body", width=560, align="left")
        mark = "pointer" if is_next else "coin_0" if room.ladder.is_open(table) else "padlock"
        row.drawing((32, 32), partial(_draw_mark, mark))


def _draw_mark(mark: str, canvas: Canvas, rect: pygame.FRect) -> None:
    canvas.image(f"{IMAGES}/{mark}.png", rect, angle=-90 * (mark == "pointer"))


def fill_ending(dialog: Group, text: Text, day: int, rounds: int, gold: int) -> None:
    """Add everybody's faces, the end of the story, and what it took."""
    faces = dialog.row(gap=1.5)
    for table in (*LADDER[:3], LAST, *LADDER[3:-1]):
        size = 170 if table is LAST else 104
        faces.picture(face(table.who, "sour" if table is LAST else "pleased"), (size, size))
    faces.picture(face("pip", "pleased"), (104, 104))
    dialog.label(text("ending_story"), width=820)
    dialog.label(text("ending_tally", day=day, rounds=rounds, amount=gold), style="strong")
