"""How far the player has come, and the rule by which they go further."""

from dataclasses import dataclass, replace

from backroom import Round

from .tables import LADDER, Table


@dataclass(frozen=True)
class Ladder:
    """`beaten` dealers are behind the player, and `count` rounds have served the next one's wish.

    With `all_open`, every table is open, and at any stake, as in a game begun before the ladder.
    """

    beaten: int = 0
    count: int = 0
    all_open: bool = False
    saw_ending: bool = False

    @property
    def next(self) -> Table | None:
        """Whom to beat now; None after the last."""
        return LADDER[self.beaten] if self.beaten < len(LADDER) else None

    def has_beaten(self, table: Table) -> bool:
        return table in LADDER[: self.beaten]

    def is_open(self, table: Table) -> bool:
        return self.all_open or table not in LADDER[self.beaten + 1 :]

    def after(self, round: Round, table: Table | None, is_cleaned_out: bool) -> "Ladder":
        """The ladder after a round at `table`. A dealer's own game counts only at their table."""
        if not (rival := self.next) or not (wish := rival.wish):
            return self
        is_here = table is rival
        count = self.count + (wish.is_served_by(round) and (is_here or wish.minigame not in rival.minigames))
        if count >= wish.count or (is_here and is_cleaned_out):
            return replace(self, beaten=self.beaten + 1, count=0)
        return replace(self, count=count)
