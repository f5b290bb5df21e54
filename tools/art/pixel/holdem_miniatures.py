"""The Hold'em players' medallions, redrawn at half size for small screens."""

from collections.abc import Iterator

from tools.art.holdem.moods import Mood

from .brawl_sheet import Sheet
from .holdem_faces import pick
from .holdem_medallion import thin_frame, wall

_SIZE = 22

# A bust is its left half. Its three faces follow, side by side.
_MARTA = """
.......mv
.......mm
......mRR
.....mvvm
....mmmcc
....mcccc
....ccccc
....ccccc
....ccccc
....acccc
....acccc
.....accc
......aac
...xxWWxG
..xxxxWxx
..xxxxxxx
"""
_MARTA_FACES = """
.ttt..ttt. .......... .ss....ss.
.AAA..AAA. .AAA..AAA. .AAs..sAA.
AWKWAAWKWA AWKWAAWKWA AWKWAAWKWA
.AAA..AAA. .AAA..AAA. .AAA..AAA.
.......... p.z....z.p ..........
...zzzz... ...zzzz... ...zzzz...
.......... .......... ..z....z..
"""
_BRAM = """
.........
.....WWWW
...WWWWWW
...vvvvvv
...Ijjjjj
...Ijjjjj
...Ijjjjj
..IIjjjjj
..IIpjjjp
..IIIOOOp
..YIIIIII
..YIIIIII
...YIIIII
.ccYYIYII
.cccYYYYY
..ccccYYY
"""
_BRAM_FACES = """
.II....II. .......... ..II..II..
.......... ..K....K.. .I......I.
.WK....KW. .K.K..K.K. .WK....KW.
....pp.... ....pp.... ....pp..S.
.OOOppOOO. OOOOppOOOO ..OOppOOB.
O.ZWWWWZ.O ..ZWWWWZ.. .OO....OO.
...ZZZZ... ..ZZZZZZ.. .O.ZZZZ.O.
.......... ...ZppZ... ..Z....Z..
"""
_VESPER = """
.........
......sss
.....snnn
....snnnn
....nKlKn
...sKlWlK
...RRRRRR
...nRRRRR
..snRRRRR
..nKmrrWW
..nKKWWWW
..snKlWWW
...nnKlWW
..nnnnKKl
.nnnnnnnK
..nnnnnnv
"""
_VESPER_FACES = """
.KKK..KKK. .KKK...... .KK....KK.
.WWK..WWK. .WKW..KKK. .WKK..KKW.
.......... .......... ..........
.......Z.. ..Z....Z.. ..........
...ZZZZ... ...ZZZZ... ...ZZZZ...
.......... .......... ..Z....Z..
"""
_ODO = """
.........
.........
......kkk
.....kffk
....kkkkk
..WWkkkkk
..Wvkkkkk
...kkkkkk
..kkkkkkk
...kkkkkk
...ukkkkk
.owukkkkk
.owDuukkk
.woGDDuuu
..wwoGoGo
..wwwwwww
"""
_ODO_FACES = """
.......... .WWW..WWW. .vvv..vvv.
WWWW..WWWW W........W .WW....WW.
.......... ..D....D.. .WK....KW.
.DDD..DDD. .D.D..D.D. .WW....WW.
....uu.... p...uu...p ....uu....
.......... ..D....D.. ..........
...wwww... ...DWWD... ....DD....
.......... ....DD.... ....DD....
"""
_JUNO = """
.........
......NBB
...GGNbbb
..GbbGGbb
.GbbbbbGG
.NNNNNNbb
...DuuuuN
...Duuuuu
..DDuuuuu
..DDuuuuu
..DGuuuuu
...Douuuu
...DDouuu
..GGNRDoo
..bbbRRWW
..bbbbRWW
"""
_JUNO_FACES = """
.KK...KKK. .......... .KK....KK.
.......... ..K....K.. ...K..K...
.WK....KW. .K.K..K.K. .WK....KW.
....oo.... ....oo.... ....oo....
.......Z.. ..ZWWWWZ.. ..........
...WWWW... ...ZZZZ... ..ZWWWWZ..
....rr.... ....pp.... ..ZZ..ZZ..
"""
_PLAYER = """
.......LE.........
.......LEEe.......
.....LLEEEEEe.....
....LEExxxxEEe....
...LExuAAuuuxEe...
...LxuAuuuuuuxe...
..LExuufuffuuxEe..
..LExuffffffuxEe..
..LExfWxffxWfxEe..
..LExfWEffEWfxEe..
..EExjffffffjxee..
...ExkfwffwfkxE...
...eExkfwwfkxee...
....eEExxxxEee....
..LEEeeeGAeeeEEe..
..EEEEEEccEEEEee..
"""


def miniatures() -> Iterator[tuple[str, Sheet]]:
    # Bram and Vesper go without an outline, which would hide the last of the wall.
    sitters = (
        ("marta", _MARTA, _MARTA_FACES, 8, "K"),
        ("bram", _BRAM, _BRAM_FACES, 8, ""),
        ("vesper", _VESPER, _VESPER_FACES, 10, ""),
        ("odo", _ODO, _ODO_FACES, 8, "D"),
        ("juno", _JUNO, _JUNO_FACES, 9, "N"),
    )
    for name, bust, faces, brow, edge in sitters:
        for mood in Mood:
            s = wall(_SIZE, name, mood)
            s.stamp(_to_the_frame(bust), 2, 3, edge, mirror=True)
            s.stamp(pick(faces, mood), 6, brow)
            thin_frame(s)
            yield f"{name}{mood.value}@small", s
    s = wall(_SIZE, "player", Mood.POKER)
    s.stamp(_to_the_frame(_PLAYER), 2, 3)
    thin_frame(s)
    yield "player@small", s


def _to_the_frame(bust: str) -> str:
    """Repeat the last row, so that no outline is drawn under the shoulders."""
    return bust + bust.split()[-1]
