"""What counts as an amount."""

import math
import sys
from decimal import Decimal, getcontext
from typing import Any

from ..arguments import require, whole_amount


def headroom(money: Any) -> float:
    """How much more a number of this type holds to the coin; below 0 if it is too large already."""
    most = _largest_exact(money)
    return most if most == math.inf else most - int(money)


def _largest_exact(money: object) -> float:
    if type(money) is int:
        return math.inf
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(money, numpy.integer):
        return int(numpy.iinfo(type(money)).max)
    if numpy and isinstance(money, numpy.floating):
        return 2 << int(numpy.finfo(type(money)).nmant)
    if isinstance(money, float):
        return 1 << sys.float_info.mant_dig
    if isinstance(money, Decimal):
        return int(10 ** max(0, getcontext().prec + min(0, int(money.as_tuple().exponent)))) - 1
    return math.inf


def check_items(item: object, count: object) -> int:
    """`count`, if these are an item's name and a number of it. Anything else raises ValueError."""
    require(isinstance(item, str) and item, "an item is named by a string", item, ValueError)
    return whole_amount(count, "the number of items")
