"""Where things lie on the table, in layout units."""

TABLE = (70, 58, 1140, 590)
DEALER_CARDS = (640, 180)
DEALER_BADGE = (640, 81)
MIDDLE = (640, 331)
DECK = (1088, 184)
DISCARDS = (1088, 362)
COUNT = (1088, 474)
INSURANCE = (400, 81)
BANK = (930, 81)
BEST = (1040, 560)
BET_FIELD = (640, 502)
BUTTON_ROW = 682
WIDEST_HAND = 700
_SPLIT_ROOM = 880


def hand_zone(index: int, hands: int) -> tuple[tuple[float, float], float, float]:
    """The centre, the width and the card scale of one of the player's hands."""
    if hands == 1:
        return (640, 484), WIDEST_HAND, 1.0
    pitch = min(300, _SPLIT_ROOM / hands)
    # Three or four hands shift left, to stay clear of the discard tray.
    left = min(640 - pitch * hands / 2, 1024 - pitch * hands)
    return (left + pitch * (index + 0.5), 468), pitch - 22, 0.8
