"""A small host game that shows Backroom off, and the `backroom` command. It uses only public names."""
