"""The `backroom` command's subcommands."""
