from collections import Counter
from random import Random

from backroom.cards import DECK, card_codes
from minigames.holdem import Holdem
from minigames.holdem.opponents.habits import Habits, notice
from minigames.holdem.opponents.policy import policy_of
from minigames.holdem.opponents.styles import STYLES
from minigames.holdem.opponents.view import view_of
from minigames.holdem.rules.events import Action

POLICIES = [policy_of(name) for name in STYLES]
STRANGERS = (Habits(),) * 5


def with_other_hidden_cards(hand, random):
    """The same hand so far, but for all the cards that the seat to act can't see."""
    seen = {*hand.holes[hand.to_act], *hand.board}
    unseen = random.sample([card for card in DECK if card not in seen], 13)
    holes = [
        card_codes(cards if seat == hand.to_act else [unseen.pop(), unseen.pop()])
        for seat, cards in enumerate(hand.holes)
    ]
    board = card_codes([*hand.board, *unseen][:5])
    return Holdem.from_data(hand.to_data() | {"holes": holes, "board": board})


def test_cards_that_a_seat_cannot_see_change_neither_its_view_nor_its_decision():
    random, boards = Random(4), set()
    for number in range(25):
        hand = Holdem([200] * 5, button=number % 5, random=random)
        while not hand.is_over:
            views = [view_of(each, STRANGERS) for each in (hand, with_other_hidden_cards(hand, random))]
            seed = random.random()
            real, other = (POLICIES[hand.to_act](view, Random(seed)) for view in views)
            assert (views[0], real) == (views[1], other)
            boards.add(len(hand.board))
            real.play(hand)
    assert boards == {0, 3, 4, 5}


def test_each_opponent_plays_in_character():
    random, names, counts = Random(6), list(STYLES), Counter()
    for number in range(600):
        hand = Holdem([200] * 5, button=number % 5, random=random)
        while not hand.is_over:
            view = view_of(hand, STRANGERS)
            move = POLICIES[view.seat](view, random).play(hand)[0]
            counts[names[view.seat], bool(view.board), move.action] += 1

    def ranked(after_flop, *actions):
        def share(name):
            moves = sum(counts[name, after_flop, action] for action in Action)
            return sum(counts[name, after_flop, action] for action in actions) / moves

        return sorted(names, key=share, reverse=True)

    assert set(ranked(False, Action.FOLD)[:2]) == {"marta", "odo"}
    assert ranked(False, Action.CALL)[0] == "bram"
    assert ranked(False, Action.RAISE)[0] == "juno"
    assert ranked(True, Action.BET, Action.RAISE)[0] == "vesper"


def test_a_seat_that_keeps_going_all_in_is_called_with_weaker_cards():
    hand = Holdem([200, 200], holes=["", "AS 9D"], random=Random(1))
    hand.raise_to(200)
    known = notice(STRANGERS, hand.events * 30)
    answers = [policy_of("marta")(view_of(hand, habits), Random(1)).action for habits in (STRANGERS, known)]
    assert answers[0] is Action.FOLD and answers[1] is Action.CALL
