"""Finds the translations for a language: those that we ship, and those of a minigame or a host."""

import contextlib
import json
from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeAlias

from .arguments import require_type
from .documents import read_document
from .language.wordings import Wording
from .texts import ENGINE_TEXTS, check_rewording, translated

FOLDER = Path(__file__).with_name("translations")
LANGUAGES: Mapping[str, str] = MappingProxyType(
    {
        "en": "English",
        "de": "Deutsch",
        "es": "Español",
        "fr": "Français",
        "pt-BR": "Português (Brasil)",
        "ru": "Русский",
        "ja": "日本語",
        "zh-Hans": "简体中文",
    }
)
"""The code of each language that `language=` takes, and its name in that language."""

# The texts of each language by its code, or a folder with a file CODE.json for each.
Translations: TypeAlias = Mapping[str, Mapping[str, Wording]] | str | PathLike[str]
_MAX_BYTES = 5_000_000


def language_code(language: object) -> str:
    """The code in `LANGUAGES` for one such as "fr-CA" or "pt_PT.UTF-8". Raises ValueError for no match."""
    if language is None:
        return "en"
    if isinstance(language, str):
        base = language.lower().replace("_", "-").replace(".", "-").partition("-")[0]
        for code in LANGUAGES:
            if code.partition("-")[0] == base:
                return code
    raise ValueError(f"there is no language {language!r}. Choose from: {', '.join(LANGUAGES)}.")


def read_translations(
    translations: Translations, originals: Mapping[str, Wording], retired: Collection[str] = ()
) -> dict[str, dict[str, Wording]]:
    """What is translated of `originals`, by language. Raises ValueError, naming the language and the text."""
    wish = 'translations is a folder, or a dict such as {"fr": {"roll": "Lancer"}}'
    require_type(translations, Mapping | str | PathLike, wish, ValueError)
    if not isinstance(translations, Mapping):
        if not (folder := Path(translations)).is_dir():
            raise ValueError(f"there is no folder of translations {str(folder)!r}")
        translations = {file.stem: _read(file) for file in sorted(folder.glob("[!.]*.json"))}
    found: dict[str, dict[str, Wording]] = {}
    for language, texts in translations.items():
        try:
            require_type(texts, Mapping, "texts must be a dict of key and text", ValueError)
            kept = {key: text for key, text in texts.items() if key not in retired}
            check_rewording(kept, {**ENGINE_TEXTS, **originals})
            if (code := language_code(language)) in found:
                raise ValueError(f"there is another for {code!r}")
        except ValueError as error:
            raise ValueError(f"in the translation {language!r}, {error}") from None
        found[code] = translated(kept)
    return found


def _read(file: Path) -> Any:
    try:
        return json.loads(read_document(file, _MAX_BYTES))
    except (ValueError, OSError) as error:
        raise ValueError(f"{file} can't be read: {error}") from None


class Language:
    """One of the `LANGUAGES`, with our translation into it."""

    def __init__(self, language: str | None = None) -> None:
        self.code = language_code(language)
        file = FOLDER / f"{self.code}.json"
        if self.code != "en" and not file.exists():
            raise ValueError(f"{self.code!r} is not in this build; add it to languages in [tool.backroom]")
        self._file = {} if self.code == "en" else _read(file)
        self.engine = _usable(self._file.get("engine", {}), ENGINE_TEXTS)

    def minigame(self, name: str, originals: Mapping[str, Wording]) -> dict[str, Wording]:
        """The translation of our minigame `name`, whose texts are `originals`."""
        texts = self._file.get("minigames", {}).get(name, {})
        # In a frozen game, a host's own minigame of that name lies where ours would.
        is_ours = 2 * len(texts.keys() & originals.keys()) > len(texts)
        return _usable(texts, originals) if is_ours else {}

    def ideographs(self) -> list[str]:
        """The Chinese and Japanese letters that it uses, which none of our fonts has."""
        letters = set(json.dumps(self._file, ensure_ascii=False))
        return sorted(letter for letter in letters if letter >= "\u2e80" and letter.isalpha())


def _usable(texts: Mapping[str, Wording], originals: Mapping[str, Wording]) -> dict[str, Wording]:
    """Leaves out a text that no longer fits its original, as after a modder has edited one of ours."""
    usable = {}
    for key, text in translated(texts).items():
        with contextlib.suppress(ValueError):
            check_rewording({key: text}, originals)
            usable[key] = text
    return usable
