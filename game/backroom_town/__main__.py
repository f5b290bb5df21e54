"""`python -m backroom_town` is the `backroom` command."""

from .cli import main

raise SystemExit(main())
