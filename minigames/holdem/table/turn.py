"""Has an order carried out within the input that gave it."""

from backroom import World

from .cashier import Cashier
from .choreography import Choreography
from .components import Order
from .croupier import Croupier


def give_order(world: World, order: Order) -> None:
    """Were it left for the frame, a save could hold half a move."""
    world.create_entity(order)
    world.step(Croupier, Choreography, Cashier)
