"""Adds the tables to a wheel or an sdist, so that the repository needs only those in data/."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The number of its type parameters differs between versions of hatchling.
if TYPE_CHECKING:
    Hook = BuildHookInterface[Any]
else:
    Hook = BuildHookInterface


class AddTables(Hook):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        is_sdist = (root / "PKG-INFO").exists()
        source = root if is_sdist else root / "../../data"
        target = "pourtable/" if self.target_name == "wheel" else ""
        for name in ("stones.ptb", "pours.ptb"):
            build_data["force_include"][str(source / name)] = target + name
