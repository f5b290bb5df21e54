"""`python -m backroom` is the `backroom` command."""

from .cli.main import main

raise SystemExit(main())
