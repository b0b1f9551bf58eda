"""Tells PyInstaller where this package's hook is. pyproject.toml makes that an entry point."""

from pathlib import Path


def get_hook_dirs() -> list[str]:
    return [str(Path(__file__).parent)]
