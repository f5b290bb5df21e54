"""What a hand needs before it can be dealt, and where its button and its blinds are."""

from collections.abc import Sequence

from backroom import whole_amount

_MOST_SEATS = 10


def check_seating(stacks: Sequence[int], blinds: Sequence[int], button: int) -> None:
    """Raise ValueError, naming what is wrong, unless a hand can be played with these."""
    if not isinstance(stacks, list | tuple) or not 2 <= len(stacks) <= _MOST_SEATS:
        raise ValueError(f"stacks must list the chips of 2 to {_MOST_SEATS} seats, not {stacks!r}")
    for seat, chips in enumerate(stacks):
        whole_amount(chips, f"the stack of seat {seat}")
    if sum(map(bool, stacks)) < 2:
        raise ValueError(f"a hand needs two seats with chips, and the stacks are {stacks!r}")
    if not isinstance(blinds, list | tuple) or len(blinds) != 2:
        raise ValueError(f"blinds must be the small and the big blind, such as (1, 2), not {blinds!r}")
    whole_amount(blinds[1], "the big blind", least=whole_amount(blinds[0], "the small blind", least=1))
    check_seat(button, len(stacks), "the button")
    if not stacks[button]:
        raise ValueError(f"the button must be at a seat with chips, and seat {button} has none")


def check_seat(seat: int, seats: int, what: str) -> None:
    """Raise ValueError about `what`, unless `seat` is the number of one of the `seats`."""
    if type(seat) is not int or not 0 <= seat < seats:
        raise ValueError(f"{what} must be a seat from 0 to {seats - 1}, not {seat!r}")


def blind_seats(stacks: Sequence[int], button: int) -> tuple[int, int]:
    """The seats of the small and the big blind. Heads-up, the button posts the small one."""
    small = button if sum(map(bool, stacks)) == 2 else _next_seat(stacks, button)
    return small, _next_seat(stacks, small)


def next_button(stacks: Sequence[int], button: int, big_blind: int | None) -> int:
    """Where the button goes, after a hand that had it and the big blind at these seats.

    Heads-up it follows the big blind, so that nobody posts that twice running when a third player leaves.
    """
    if big_blind is not None and sum(map(bool, stacks)) == 2:
        return _next_seat(stacks, _next_seat(stacks, big_blind))
    return _next_seat(stacks, button)


def _next_seat(stacks: Sequence[int], seat: int) -> int:
    seated = [each for each, chips in enumerate(stacks) if chips]
    return next((each for each in seated if each > seat), seated[0])
