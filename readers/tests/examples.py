"""Runs the examples in the readers' docs, in order: examples.py BIN_DIR SCRATCH_DIR.

An example must print what its comments say. The pages' install commands are examples too, so the
others use the installed packages.
"""

import os
import re
import sys
from pathlib import Path

from workspace import ROOT, copy_checkout, new_python, run

PAGES = (
    "readers/python/README.md",
    "readers/js/README.md",
    "readers/README.md",
    "docs/recipes.md",
    "docs/benchmark.md",
)
# For each language: how a comment starts, and a script that runs the code given as $0.
LANGUAGES = {
    "sh": ("#", 'eval "$0"'),
    "python": ("#", 'python -W error -c "$0"'),
    "js": ("//", 'node --input-type=module -e "$0"'),
    "java": ("//", 'echo "$0" >Example.java; java Example.java'),
    "c": ("//", 'cc -std=c99 -Wall -Werror -Ireaders/c -o example -xc - <<<"$0"; ./example'),
}

bin_dir, scratch = map(Path, sys.argv[1:])
checkout, python = copy_checkout(scratch / "checkout"), new_python(scratch / "python")
(checkout / "package.json").write_text("{}")
os.environ["PATH"] = os.pathsep.join([str(python.parent), str(bin_dir), os.environ["PATH"]])

for page in PAGES:
    examples = re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / page).read_text(), re.M | re.S)
    assert examples, f"{page} has lost its examples"
    for language, code in examples:
        comment, script = LANGUAGES[language]
        expected = re.findall(rf"(?:^| ){comment} (.*)", code, re.M)
        printed = run("bash", "-eo", "pipefail", "-c", script, code, cwd=checkout)
        if not re.match(r"(pip|npm) install", code):
            assert printed.splitlines() == expected, f"{page}:\n{code}\nprints\n{printed}"
    print(f"{page}: {len(examples)} run")

docstring = "import doctest, pourtable; print(*doctest.testmod(pourtable))"
assert run(python, "-c", docstring, cwd=checkout) == "0 3\n"
