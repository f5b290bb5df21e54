"""PyInstaller runs this when a game imports `backroom`."""

from typing import Any

from PyInstaller.utils.hooks import collect_data_files, collect_entry_point, collect_submodules

from backroom.freezing.bundle import data_files, imported_by, minigame_files

_NOT_FOR_GAMES = ("backroom.testing", "backroom.freezing", "backroom.cli", "backroom.__main__")

# Most of what `imported_by` names are functions and classes, which are no modules.
warn_on_missing_hiddenimports = False
# Only as sources, so that all of a minigame comes from the one folder.
module_collection_mode = {"minigames": "py"}


def hook(api: Any) -> None:
    excluded = api.analysis.excludes
    files = minigame_files(api.analysis.pathex, excluded)
    metadata, installed = collect_entry_point("backroom.minigames")
    engine = collect_submodules("backroom", filter=lambda name: not name.startswith(_NOT_FOR_GAMES))
    theirs = {name for name in imported_by(files) if not name.startswith(("backroom.", "minigames"))}
    api.add_imports(*engine, *installed, *sorted(theirs))
    api.add_datas(data_files(files, excluded) + metadata)
    for package in {name.partition(".")[0] for name in installed}:
        api.add_datas(collect_data_files(package))
