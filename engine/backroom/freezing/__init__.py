"""Tells PyInstaller what a game that uses Backroom must carry. PyInstaller finds this by its entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
