"""The `backroom` command. No host imports this; only commands do."""
