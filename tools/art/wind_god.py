"""The god of wind who is embroidered on the Blackjack table."""

from tools.art.palette import BRASS


def embroidery() -> str:
    return f'<g transform="translate(235 280) scale(3)" opacity=".5">{crest()}</g>'


def crest() -> str:
    return f'<circle r="24" fill="none" stroke="{BRASS}"/>'
