"""Synthesises everything under assets/sounds. Run `python -m tools.sound` to write it again."""
