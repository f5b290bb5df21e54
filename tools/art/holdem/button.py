"""The dealer's button: a thick ivory puck, with none of the edge spots that make a chip."""

from tools.art.linework import fade, placed, wheeled
from tools.art.palette import BRASS, INDIGO, INK, IVORY
from tools.art.town.pen import LINE, flat, inked, line, oval

SIZE = 36


def drawing() -> str:
    def points(reach: float, half: float, left: str, right: str) -> str:
        return wheeled(
            flat(f"M0 0L{-half} {-half}L0 {-reach}Z", left) + flat(f"M0 0L{half} {-half}L0 {-reach}Z", right),
            4,
        )

    face = oval(0, 0, 16.6, 15.6)
    rose = placed(points(10, 2.8, BRASS, "#a06c25"), 0, 0, 45) + points(13, 3.3, "#4663a8", INDIGO)
    puck = (
        inked("M-16.6 0V3A16.6 15.6 0 0 0 16.6 3V0A16.6 15.6 0 0 0-16.6 0Z", "#c4ab7e", 1.3, LINE)
        + flat(oval(0, 0, 16, 15.2), "url(#ivory)")
        + line(face, LINE, 0.5, 0.6)
        + line(oval(0, 0, 13.8, 13), BRASS, 0.7)
        + placed(rose + inked(oval(0, 0, 1.7), IVORY, 0.5, INK), 0, 0, scale=0.96)
    )
    return fade("ivory", (0, "#ffffff"), (0.4, IVORY), (1, "#efe2c2")) + placed(puck, SIZE / 2, 16.5)
