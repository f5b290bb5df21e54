"""`python -m tools.art` draws every picture anew."""

from . import cards, chips, skins, table, town

for subject in (cards, chips, skins, table, town):
    print(f"Drawing {subject.__name__}")
    subject.make()
