"""Blackjack on a stage, as components and systems. `setup` puts them together."""
