"""Words the scene that ends a run."""

from backroom import format_amount

from ..rules.run import Mode, Run
from ..wording import Text, suit_name
from .components import Ending, Finale, Seat


def finale_of(run: Run, seat: Seat, text: Text) -> Finale:
    duel, enemy = run.duel, run.duel.enemy.name
    outcome, ending = ("won", Ending.VICTORY) if duel.is_won else ("lost", Ending.DEFEAT)
    result, reward = text(f"{outcome}_fight", enemy=text(enemy), round=duel.round), ""
    quote = text(f"{enemy}_beaten" if duel.is_won else f"{enemy}_gloats")
    if run.is_champion:
        ending, result, quote = Ending.CHAMPION, text("won_campaign"), text("rook_dethroned")
        reward = text("won_trophy", suit=suit_name(run.suit, text))
        if seat.purse:
            reward += "\n" + text("won_purse", amount=format_amount(seat.purse))
    elif run.mode is Mode.CAMPAIGN:
        reward = text("lost_campaign", fight=len(run.prizes) + 1, fights=run.fights)
    elif seat.stake:
        reward = text(f"{outcome}_stake", amount=format_amount(seat.stake))
    return Finale(ending, run.suit, enemy, text(ending.value), result, reward, text(enemy), quote)
