"""`backroom texts`: prints what there is to translate."""

import codecs
import contextlib
import json
import sys

from backroom import Catalog


def print_texts(catalog: Catalog, name: str | None) -> int:
    """Print the engine's texts, or all of one minigame's, as JSON."""
    # What a minigame prints as it is imported must not get into the JSON.
    with contextlib.redirect_stdout(sys.stderr):
        texts = catalog.texts(name)
    # Escapes survive any other encoding, where "×" might become "?".
    is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    print(json.dumps(texts, indent=2, ensure_ascii=not is_utf8))
    return 0
