"""A small host game that shows Backroom off. The game uses only public names."""
