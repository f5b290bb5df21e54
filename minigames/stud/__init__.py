"""Mississippi Stud. Importing it loads neither pygame nor esper."""

from .declaration import MINIGAME

__all__ = ["MINIGAME"]
