"""The play that `TableOdds` assumes, as a strategy for real rounds."""

from ..rules.game import Blackjack
from ..rules.round import Move, Phase
from ..rules.strategies import Strategy, hit_below
from .hands import CARD_KEYS, pack
from .table import MOVES, TableOdds, ranked


def best_play(odds: TableOdds) -> Strategy:
    """The best move that the game allows for the exact cards in the hand. It counts no other cards."""
    keys = odds.plays.hands.keys
    columns = {key: column for column, key in enumerate(pack(odds.starts).tolist())}
    further = ((Move.STAND,), (Move.HIT, Move.STAND))
    book: dict[int, list[tuple[Move, ...]]] = {
        key: [further[hit] for hit in hits]
        for key, hits in zip(keys.tolist(), odds.plays.hits[:, 0].tolist(), strict=True)
    }
    openings = ranked(odds.gains).transpose(1, 2, 0).tolist()
    for key, rankings in zip(keys[odds.deals].tolist(), openings, strict=True):
        book[key] = [tuple(MOVES[place] for place in ranking) for ranking in rankings]
    by_points = (0, 0, *CARD_KEYS[1:], CARD_KEYS[0])
    face_up, like_the_dealer = odds.rules.face_up, hit_below(17)

    def choose(game: Blackjack) -> Move:
        if game.phase is Phase.INSURANCE:
            # Off a full shoe, fewer than a third of the unseen cards are tens, whatever the hand.
            return Move.DECLINE
        hole, up = game.dealer_hand
        start = by_points[up.points] + (by_points[hole.points] if face_up else 0)
        hand = 0
        for card in game.player_hand:
            hand += by_points[card.points]
        for move in book[hand][columns[start]] if hand in book else ():
            if game.can(move):
                return move
        # Only a stacked deal makes a hand that the decks can't.
        return like_the_dealer(game)

    return choose
