"""Brawl: Blackjack as a duel. Importing it loads neither pygame nor esper.

Its `stage.data` holds the unfinished run of each mode, under "campaign", "duel" and "even"; "trophies", the
suits that have finished the campaign, such as ["C", "H"]; "purses", the suits whose purse has been paid; and
"knows_story". Practice puts "practice_" before the keys of the runs and the trophies.

A run that goes on has its decks shuffled, but for a card that Peek shows. A fight counts in the records when
it ends; one that is dropped with Start Over does not.
"""

from .declaration import MINIGAME

__all__ = ["MINIGAME"]
