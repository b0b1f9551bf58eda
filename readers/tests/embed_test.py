"""Compiles and runs what `pourtable-gen embed` prints: embed_test.py BIN_DIR OLDEST_PYTHON."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from workspace import ROOT, run

C_PROGRAM = r"""
#include <stdio.h>
int main(void) {
    pourtable piles, water;
    int moves, pours;
    if (pourtable_stones(&piles) || pourtable_moves(&piles, 10, 15, 35, &moves)) return 1;
    if (pourtable_jugs(&water) || pourtable_tap(&water, 3, 5, 4, &pours)) return 1;
    printf("%d %d %d %d\n", piles.max, moves, water.max, pours);
    return 0;
}
"""
PYTHON_PROGRAM = """
print(jugs().max, jugs().tap(3, 5, 4))
try:
    stones()
except FileNotFoundError as error:
    print(error)
"""
WARNINGS = ("-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror")
COMPILERS = ("cc -std=c99 -xc", "clang -std=c99 -xc", "clang -std=c++11 -xc++", "c++ -xc++")

generator, oldest_python = Path(sys.argv[1], "pourtable-gen"), sys.argv[2]


def embed(*arguments):
    return run(generator, "embed", *arguments, cwd=ROOT)


with tempfile.TemporaryDirectory() as scratch:
    # Each part of this name could end a comment, or make it say something to a compiler.
    odd = Path(scratch, "coding: ascii\n*/ ??/ \u00e9\\".replace("/", "\\"))
    run(generator, "build", "jugs", "--max", "12", "--out", odd)
    stones = embed("data/stones.ptb", "--lang", "c")
    for table, bound in (("data", 200), (odd, 12)):
        jugs = embed("tap", "--lang", "c", "--table", table)
        assert len(jugs) < 400_000 and (ROOT / "readers/c/pourtable.h").read_text() in jugs
        for compiler in map(str.split, COMPILERS):
            if shutil.which(compiler[0]):
                source = stones + jugs + jugs + C_PROGRAM
                run(*compiler, *WARNINGS, "-o", f"{scratch}/main", "-", input=source)
                assert run(f"{scratch}/main") == f"500 2 {bound} 6\n", compiler

        jugs = embed("jugs", "--lang", "python", "--table", table)
        assert len(jugs) < 120_000 and (ROOT / "readers/python/pourtable.py").read_text() in jugs
        Path(scratch, "main.py").write_text(jugs + PYTHON_PROGRAM)
        for python in (sys.executable, oldest_python):
            printed = run(python, "-I", "-S", "-W", "error", f"{scratch}/main.py")
            assert printed == f"{bound} 6\nthis file holds only the table of jugs()\n", printed

    facts = json.loads(run(generator, "info", "data/stones.ptb", "--json", cwd=ROOT))
    origin = stones.split("\n\n")[0]
    for part in ("1 to 500", f"{facts['crc32']:08x}", "embed data/stones.ptb --lang c"):
        assert part in origin, origin

    Path(scratch, "cut.ptb").write_bytes((ROOT / "data/pours.ptb").read_bytes()[:-1])
    refused = subprocess.run(
        [generator, "embed", f"{scratch}/cut.ptb", "--lang", "c"], capture_output=True
    )
    assert (refused.returncode, refused.stdout) == (1, b"") and b"cut short" in refused.stderr
