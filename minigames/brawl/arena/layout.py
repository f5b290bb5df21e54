"""Where things are, in the units of the 1280 × 720 layout. Pairs are the player's and the enemy's."""

ARENA = (70, 58, 1140, 590)
MIDDLE = (620, 353)
BUTTON_ROW = 682

PORTRAITS = ((205, 462), (205, 178))
PORTRAIT_SIZE = 132
HANDS = ((620, 528), (620, 178))
HAND_WIDTH = 580
TOTALS = ((620, 430), (620, 276))
DECKS = ((988, 512), (988, 178))
GRAVEYARDS = ((1104, 512), (1104, 178))
PILE_SIZE = (88, 124)
MESSAGE_WIDTH = 620
SIDES = ("player", "enemy")
