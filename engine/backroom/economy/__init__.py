"""Gold and items: where they live, and the only ways in which a minigame moves them."""
