"""Has an order carried out within the input that gave it."""

from backroom import World

from .announcer import Announcer
from .cashier import Cashier
from .choreography import Choreography
from .components import AnteOrder, MoveOrder
from .croupier import Croupier


def give_order(world: World, order: AnteOrder | MoveOrder) -> None:
    """Were it left for the frame, a save could hold half a move, and two inputs could make two moves."""
    world.create_entity(order)
    world.step(Croupier, Choreography, Cashier, Announcer)
