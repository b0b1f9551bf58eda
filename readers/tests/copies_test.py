"""Tests copies of the Python reader, with and without its second file. It needs NumPy."""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from workspace import ROOT, run

READER = ROOT / "readers/python/pourtable.py"
ARRAYS = READER.with_name("pourtable_arrays.py")
LOAD = f"""
import pickle, sys
stones, jugs = load({str(ROOT / "data/stones.ptb")!r}), load({str(ROOT / "data/pours.ptb")!r})
print(stones.moves(10, 15, 35), jugs.amounts(1, 1, 1), jugs.pours(3, 5, 8, "0,4,4"))
print(len(jugs.tap_steps(3, 5, 4)), "numpy" in sys.modules)
"""
ASK = """
for ask in (stones.moves_array, jugs.amounts_array, jugs.tap_array, stones.tap_array):
    try:
        print(*ask([1], 2, 3))
    except (ImportError, TableError) as error:
        print(str(error).split(": ")[-1].split(";")[0])
try:
    print(pickle.loads(pickle.dumps(jugs)).pours_array(3, 5, 8, [4, "0,4,4"]))
except ImportError as error:
    print(str(error).split(";")[0])
"""
ROWS = "2 [0, 1] 7\n6 False\n"
MISSING = ROWS + "the _array methods need pourtable_arrays.py\n" * 5
ANSWERS = ROWS + "1\n[0 3] [1 2 3]\n-1\na stones table, not a jugs table\n[6 7]\n"


class Copies(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def python(self, *arguments, **options):
        return run(sys.executable, "-EB", "-W", "error", *arguments, cwd=self.folder, **options)

    def check(self, home, *arguments, **options):
        """Runs it with the standard library alone, and then with the second file in `home`."""
        self.assertEqual(self.python("-S", *arguments, **options), MISSING)
        shutil.copy(ARRAYS, home)
        self.assertEqual(self.python(*arguments, **options), ANSWERS)

    def check_module(self, name):
        copy = self.folder / f"{name.replace('.', '/')}.py"
        copy.parent.mkdir(exist_ok=True)
        shutil.copy(READER, copy)
        self.check(copy.parent, "-c", f"from {name} import *{LOAD}{ASK}")

    def test_copied(self):
        self.check_module("pourtable")
        self.python("-c", "import pourtable_arrays")

    def test_renamed(self):
        self.check_module("tables")

    def test_in_a_package(self):
        self.check_module("vendor.pourtable")

    def test_pasted_into_a_script(self):
        (self.folder / "script.py").write_text(READER.read_text() + LOAD + ASK)
        self.check(self.folder, "script.py")

    def test_pasted_into_standard_input(self):
        self.check(self.folder, "-", input=READER.read_text() + LOAD + ASK)

    def test_in_a_zip_file(self):
        (self.folder / "__main__.py").write_text(f"from pourtable import *{LOAD}{ASK}")
        self.python("-m", "zipfile", "-c", "program.zip", "__main__.py", READER, ARRAYS)
        self.assertEqual(self.python("program.zip"), ANSWERS)


if __name__ == "__main__":
    unittest.main()
