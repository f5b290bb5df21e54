"""`python -m tools.translations` keeps the shipped translations in step with English."""

import argparse
import json
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from backroom import LANGUAGES, Catalog
from backroom.language.plurals import plural_rule
from backroom.language.wordings import Wording, placeholders, templates_in
from backroom.localization import FOLDER
from backroom.locations import BUILT_IN_MINIGAMES
from backroom.plugins.minigame import texts_of
from backroom.texts import ENGINE_TEXTS, check_rewording, translated
from backroom_town.texts import TEXTS, TRANSLATIONS

CODES = tuple(code for code in LANGUAGES if code != "en")
# The texts of the engine, of the town, and of each minigame, by its name.
Sections = dict[str, dict[str, Wording]]


def english() -> Sections:
    ours = [entry for entry in Catalog().entries() if BUILT_IN_MINIGAMES in entry.file.parents]
    own: Sections = {"engine": dict(ENGINE_TEXTS), "town": dict(TEXTS)}
    return own | {entry.name: texts_of(entry.minigame) for entry in ours}


def read(code: str) -> Sections:
    file = json.loads((FOLDER / f"{code}.json").read_text(encoding="utf-8"))
    sections = {"engine": file["engine"], **file["minigames"]}
    if (town := TRANSLATIONS / f"{code}.json").exists():
        sections["town"] = json.loads(town.read_text(encoding="utf-8"))
    return sections


def missing(sections: Sections, originals: Sections) -> Sections:
    """The English of each text that is not translated."""
    lacking = {}
    for name, texts in originals.items():
        if name == "town" and name not in sections:
            # The town is not offered in this language.
            continue
        done = translated(sections.get(name, {}))
        lacking[name] = {key: text for key, text in texts.items() if text and key not in done}
    return {name: texts for name, texts in lacking.items() if texts}


def mistakes(sections: Sections, originals: Sections) -> Iterator[str]:
    """Each text that is stale, or has other placeholders than its English, or the wrong plural forms."""
    rule = plural_rule(sections["engine"]["format_plurals"])
    categories = {*map(rule.whole, range(200)), "other"}
    for name, texts in sections.items():
        for key, text in texts.items():
            if key not in originals.get(name, {}):
                yield f"{name}.{key} is stale: English has no such text"
                continue
            original = originals[name][key]
            try:
                check_rewording({key: text}, {key: original})
            except ValueError as error:
                yield f"{name}.{key}: {error}"
                continue
            if text and (lost := _placeholders(original) - _placeholders(text)):
                yield f"{name}.{key} lacks {', '.join(sorted(lost))}"
            for forms in _forms(text):
                if not categories <= forms <= {*categories, rule.whole(10**6)}:
                    yield f"{name}.{key} has the forms {sorted(forms)}, and needs {sorted(categories)}"


def _placeholders(text: Wording) -> set[str]:
    """Either spelling of the currency does for the other."""
    found = (each for template in templates_in(text) for each in placeholders(template))
    return {each.replace("{Currency}", "{currency}") for each in found}


def _forms(text: Wording) -> Iterator[set[str]]:
    if isinstance(text, Mapping):
        yield set(text) - {"by"}
        for form in text.values():
            yield from _forms(form)


def merged(sections: Sections, additions: Sections, originals: Sections) -> Sections:
    """Both, in the order of the English, and without what is stale."""
    both = {name: sections.get(name, {}) | additions.get(name, {}) for name in originals}
    return {name: {key: both[name][key] for key in originals[name] if key in both[name]} for name in both}


def _dump(data: Any) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False, default=dict) + "\n"


def main() -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, words in (
        ("missing", "print the English of what a language lacks, as JSON"),
        ("merge", "add translated files of that form to a language, drop what is stale, and check it"),
        ("check", "list a language's mistakes, and count what it lacks"),
    ):
        command = commands.add_parser(name, help=words)
        command.add_argument("code", choices=CODES)
        if name == "missing":
            command.add_argument(
                "names", nargs="*", metavar="NAME", help="only engine, town, or these minigames"
            )
        if name == "merge":
            command.add_argument("files", nargs="*", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    sections, originals = read(arguments.code), english()
    if arguments.command == "missing":
        if unknown := set(arguments.names) - set(originals):
            parser.error(f"there is no {', '.join(unknown)}. Choose from: {', '.join(originals)}")
        wanted = {name: originals[name] for name in arguments.names or originals}
        print(_dump(missing(sections, wanted)), end="")
        return 0
    if arguments.command == "merge":
        for file in arguments.files:
            try:
                additions = json.loads(file.read_bytes())
            except (ValueError, OSError) as error:
                parser.error(f"{file} can't be read: {error}")
            if faults := list(mistakes(_with_rule(additions, sections), originals)):
                print(f"{file} is not merged:", *faults, sep="\n")
                return 1
            sections = merged(sections, additions, originals)
        sections = merged(sections, {}, originals)
        if (town := TRANSLATIONS / f"{arguments.code}.json").exists():
            town.write_text(_dump(sections["town"]), encoding="utf-8")
        else:
            del sections["town"]
        games = {name: texts for name, texts in sections.items() if name not in ("engine", "town")}
        written = _dump({"engine": sections["engine"], "minigames": games})
        (FOLDER / f"{arguments.code}.json").write_text(written, encoding="utf-8")
    faults = list(mistakes(sections, originals))
    lacks = [f"{name} lacks {len(texts)} texts" for name, texts in missing(sections, originals).items()]
    print(*(faults + lacks or [f"{arguments.code} is complete"]), sep="\n")
    return bool(faults or lacks)


def _with_rule(additions: Sections, sections: Sections) -> Sections:
    rule = {"format_plurals": sections["engine"]["format_plurals"]}
    return additions | {"engine": rule | additions.get("engine", {})}


if __name__ == "__main__":
    sys.exit(main())
