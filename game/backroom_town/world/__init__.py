"""The market square: its map, components and systems."""
