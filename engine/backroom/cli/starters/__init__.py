"""The working games that `backroom new` copies. Each is titled "Starter" until then."""
