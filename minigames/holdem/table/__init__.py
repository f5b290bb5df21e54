"""Texas Hold'em on a stage, as components and systems. `setup` puts them together."""
