"""`python -m backroom_town` starts the town, as plain `backroom` does."""

from backroom.cli.main import main

raise SystemExit(main())
