"""The shop: its counter and the prizes."""
