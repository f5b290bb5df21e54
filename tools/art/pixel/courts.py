"""The jack, queen and king. Digits in the maps stand for the suit's dress."""

from tools.art.pixel.card_grid import Grid, blank, centre, dyed, sheet, sprite, stamp, turned
from tools.art.pixel.card_marks import Suit, flat_pip

LARGE = """
.ooo....................... ........................... .............o.............
owwwoo..................... .............o............. ......o.....oyo.....o......
ovwwwwo.oooooooo........... ........o...owo...o........ .....oyo...oygao...ogo.....
.ovwwwwo11111222ooo........ .......owo.oygao.owo....... .....oygo.oyg2gao.ogao.....
..ovvwwo12222222222oo...... .......oygoyg4gaogao....... .....oyggoygg3ggaggaao.....
...oovygo222222222233o..... ......ooyggggggggaaoo...... ......oygggggggggggao......
....o2gao222222233333o..... .....o67oaaaaaaaaao78o..... ......oy4gg4g4g4gg4ao......
.....oo445445445555oo...... ....o66766777877777778o.... ......oaaaaaaaaaaaaao......
.....o667766777777778o..... ....o6766778sfs8777778o.... .....owvsssssssssssvmo.....
.....o67767778ss87778o..... ....o676778sffffs87778o.... .....owvfmmmfffmmmsvmo.....
.....o6778ssffffss878o..... ...o66778fffffffff87778o... ....owwvfffffffffssvvmo....
.....o678f88fffff8878o..... ...o6778oooofffoooo8778o... ....owvvffwofffowfsvvmo....
.....o678ffffffffss78o..... ...o6778ffwofffowfs8778o... ....owvmffwofsfowssmvmo....
.....o678fwofffwofs78o..... ...o6778ffwofffowfs8778o... ....owvmfsfffsuffssmvmo....
.....o678fwofffwofs78o..... ...o7678fPPffsffPPs8778o... ....owvmffwwsuuwwssmvmo....
....o6778fffffsfffs778o.... ....o678ffffffffffs878o.... ...owwvmwwwwwwwwwwvmvvmo...
....o7778sfffssffss788o.... ....o677offfrrrffso778o.... ...owvmwwwvmRRRmvwwvmvmo...
.....o888offuffuffo88o..... ...o66778offfRffso87778o... ....oomvvmwwwwwwvmvvmoo....
......ooooosfuufsoooo...... ...o677788oosssoo887778o... ...oowwomwwwvwwvwvmowwoo...
........owwooooowvo........ ...o67788owusssuwo88778o... ..owwwwwowwwvwwvvmowwwwvo..
.....ooowwvwwvwwvwvooo..... ..oo7778owwgfffgwvo8778oo.. .owwwwlwomwwvwvvmmowlwwwvo.
...oo112owvwwvwwvvo223oo... .o11o78owwffgggffwvo88o23o. owwwwwwwwomwwwvvmowwwwwwvvo
..o111222ooooooooo222233o.. o1112oo2owwff4ffwvo2oo2233o ovlwwwwwwvoomwvoovwwwwwvlvo
.o11g122ga4454454ga22g233o. o112222g2owwwfwwvo2g222233o oovvwlwwlvo4ooo4ovlwwlvvvoo
o112g222ga4544544ga22g2333o o1222223g2oowwvoo2g3222233o o1oovvvvvog45445govovvvoo3o
o122g222ga544y445ga22g2233o o2222233ga44ooo44ga3322333o o112ooooogo4ygg5oagoooo233o
o122g223ga44yga54ga32g2233o o3gggg33ga4444445ga33gggg3o o12222222ga4g2a5oga2222233o
o222g223ga454a544ga32g2233o o1222232ga44g4g45ga2322233o o12g222g2ga4gaa5oga2g222g3o
o223g233ga5445445ga33g3233o o1222232ga444g445ga2322233o o222g2g22ga44545oga22g2g33o
o233g333ga4454454ga33g3333o o1222332ga44g4g45ga2332333o o2222g223ga45445oga322g333o
o333a333ga4544544ga33a3333o o2233333ga444g455ga3333333o o33333333ga54455oga3333333o
"""
HELD = """
...o... ....... ...o...
..owo.. ....... ..owo..
..owo.. ....... ..owmo.
.owvmo. ....... ..owmo.
.owvmo. ....... ..owmo.
.owvmo. ....... ..owmo.
..omo.. ....... ..owmo.
.oygao. ....... ..owmo.
..ouo.. ....... ..owmo.
..ouo.. ....... ..owmo.
..ouo.. ..ooo.. ..owmo.
..ouo.. .oPPro. ..owmo.
..ouo.. oPrRrRo ..owmo.
..ouo.. oPRrrRo ..owmo.
..ouo.. .orRRo. ..owmo.
..ouo.. ..oGo.. .oowmoo
..ouo.. .oLGo.. oyggggo
..ouo.. ..oGo.. .oooooo
.offso. .offso. .offso.
.ofsso. .ofsso. .ofsso.
.ossuo. .ossuo. .ossuo.
..ouo.. ..ooo.. ..ogo..
..ouo.. ....... ...o...
"""
MEDIUM = """
...oo.......... ............... .......o.......
..owwoooooo.... .......o....... ..o...oyo...o..
..ovwwo1122oo.. ....o.owo.o.... .oyo.oy2go.ogo.
..oovgo222222o. ...oyoy4gogo... .oygoyggggogao.
.o12oo2222333o. ..ooyggggaaoo.. ..oyg4g4g4gao..
..oo4444455oo.. .o66777877778o. ..oaaaaaaaaao..
..o667777778o.. .o6778fff8778o. .owsssssssssmo.
..o68sffs878o.. .o67fffffff78o. .owfmmfffmmsmo.
..o7ffffffs8o.. .o68oofffoo88o. .owffofffofsmo.
..o7fofffos8o.. .o68fofffos88o. .owffofsfofsmo.
.o67fofffos78o. .o68PfffffP88o. .owfwwwuwwwsmo.
.o77fffsffs88o. .o67offrrfo78o. .owwwvmRmvwwmo.
..ooofuufsooo.. o6778offso8778o .oomwwwwwwvmoo.
...owooooowo... o6788oussoo878o owwomwwvwvmowvo
.oowwvwwwvwvoo. .o78owgfgwo88o. owwwomwvvmowwvo
o112ooooooo223o o1oo2owgwo2oo3o ovwwvoomoovwvvo
o1g2g44544g2g3o o1222gooog2223o o1ooog4o5gooo3o
o1g2g45y54g2g3o o1223g445g3223o o1222g445g2223o
o2g2g54445g2g3o o2gg3g4g5g3gg3o o2g22g4y5g22g3o
o2g3g44544g3g3o o2223g445g3233o o22g2g445g2g33o
o3a3a45454a3a3o o2333a455a3333o o3333a455a3333o
"""
BUCKLE = """
..ooooooo..
.oyggggggo.
oygwwwwwgao
ogwwwwwwwao
ogwwwwwwwao
ogwwwwwwwao
ogwwwwwwwao
ogwwwwwwwao
oggwwwwwaao
.ogaaaaaao.
..ooooooo..
"""


def dressed(figure: Grid, suit: Suit) -> Grid:
    return dyed(figure, dict(zip("12345678", suit.dress, strict=True)))


def two_headed(half: Grid, belt: str) -> Grid:
    height, width = half.shape
    panel = blank(width, 2 * height + len(belt))
    stamp(panel, half, 0, 0)
    stamp(panel, turned(half), 0, height + len(belt))
    for row, ink in enumerate(belt, height):
        panel[row] = "o"
        panel[row, 1:-1] = ink
    return panel


def large(court: int, suit: Suit) -> Grid:
    half = sheet(LARGE)[court]
    stamp(half, sheet(HELD)[court], 20, 7)
    panel = dressed(two_headed(half, "ogo"), suit)
    centre(panel, sprite(BUCKLE), 13, 32)
    centre(panel, flat_pip(suit, 5), 13, 32)
    return panel


def medium(court: int, suit: Suit) -> Grid:
    return dressed(two_headed(sheet(MEDIUM)[court], "ogo"), suit)


def small(court: int, suit: Suit) -> Grid:
    bust = sheet(MEDIUM)[court][:19]
    return dressed(bust, suit)
