"""PyInstaller runs this when a game imports `backroom`."""

from pathlib import Path
from typing import Any

from PyInstaller.utils.hooks import collect_data_files, collect_entry_point

from backroom.freezing.bundle import imported_by, read_selection, require_shipped, shipped_files

# Most of what `imported_by` names are functions and classes, which are no modules.
warn_on_missing_hiddenimports = False
# Only as sources, since minigames are found by their files.
module_collection_mode = {"minigames": "py"}


def hook(api: Any) -> None:
    # The first is the folder of the game's script.
    folders = [Path(folder) for folder in api.analysis.pathex]
    try:
        files = shipped_files(folders, read_selection(folders[0]))
        imports = set(imported_by(file for place, file in files.items() if place.parts[0] == "minigames"))
        require_shipped([*imports, *(node.identifier for node in api.module_graph.iter_graph())], files)
    except ValueError as error:
        raise SystemExit(f"Backroom: {error}") from None
    code = {place for place in files if place.parts[0] == "backroom" and place.suffix == ".py"}
    engine = (".".join(place.with_suffix("").parts).removesuffix(".__init__") for place in code)
    metadata, installed = collect_entry_point("backroom.minigames")
    theirs = (name for name in imports if not name.startswith(("backroom.", "minigames")))
    api.add_imports(*sorted({*engine, *installed, *theirs}))
    api.add_datas([(str(file), str(place.parent)) for place, file in files.items() if place not in code])
    api.add_datas(metadata)
    for package in {name.partition(".")[0] for name in installed}:
        api.add_datas(collect_data_files(package))
