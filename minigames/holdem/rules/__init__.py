"""One hand of no-limit Hold'em, with no screen, no wallet and no randomness but what it is given."""
