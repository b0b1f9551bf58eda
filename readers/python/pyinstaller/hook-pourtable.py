"""Puts the tables and the `_array` methods into a program that PyInstaller freezes."""

from PyInstaller.utils.hooks import collect_data_files  # type: ignore[import-untyped]

datas: list[tuple[str, str]] = collect_data_files("pourtable", includes=["*.ptb"])
hiddenimports = ["pourtable.pourtable_arrays"]
