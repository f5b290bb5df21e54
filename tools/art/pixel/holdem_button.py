"""The dealer's button: a thick ivory puck, with none of the edge spots that make a chip."""

from collections.abc import Iterator

from .brawl_sheet import Sheet

_BUTTON = """
......KKKKKK......
....KKWWWWWWKK....
...KWWWWBNWWWWK...
..KWWWWWBNWWWWWK..
.KWWWAWWBNWWAWWcK.
.KWWWWABBNNAWWWcK.
KWWWWWBBBNNBWWWWcK
KWWBBBBBWWBBBBBWcK
KWWNNNNNWWNNNNNWcK
KWWWWWNBBNNNWWWWcK
KcWWWWABBNNAWWWcaK
KaWWWAWWBNWWAWWcuK
.KaWWWWWBNWWWWcuK.
.KaacWWWBNWWccuuK.
..KaaaccccccauuK..
...KaaaaaaaauuK...
....KKaaaauuKK....
......KKKKKK......
"""
_SMALL = """
..KKKKK..
.KWWbWWK.
KWWBbNWWK
KWBBGNNWK
KWWbNNWWK
KcWWNWWcK
KacWWWcuK
.KaaaauK.
..KKKKK..
"""


def buttons() -> Iterator[tuple[str, Sheet]]:
    for name, size, art in (("button", 18, _BUTTON), ("button@small", 9, _SMALL)):
        s = Sheet(size, size)
        s.stamp(art, 0, 0)
        yield name, s
