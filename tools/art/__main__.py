"""`python -m tools.art` draws every picture anew."""

from . import brawl, cards, chips, lock, skins, table, town

for subject in (brawl, cards, chips, lock, skins, table, town):
    print(f"Drawing {subject.__name__}")
    subject.make()
