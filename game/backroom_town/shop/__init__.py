"""The shop: its counter, the back room's games, and the prizes."""
