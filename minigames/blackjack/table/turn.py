"""Has an order carried out within the input that gave it."""

from backroom import World

from .announcer import Announcer
from .cashier import Cashier
from .choreography import Choreography
from .components import Order
from .croupier import Croupier

TURN_SYSTEMS = (Croupier, Choreography, Cashier, Announcer)


def take_turn(world: World, order: Order | None = None) -> None:
    """Step the systems that play a round, and do not wait for the frame.

    So no save ever holds half a move, and a second input in the same frame finds the table busy.
    """
    if order:
        world.create_entity(order)
    world.step(*TURN_SYSTEMS)
