"""The market square and the back room: their maps, components and systems."""
