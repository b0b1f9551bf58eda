"""Builds the pip and npm packages, and uses them away from the checkout that they came from."""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from workspace import ROOT, copy_checkout, new_python, run

TESTS = ROOT / "readers/tests"
LARGEST_PACKAGE = 200_000
ASK = "import pourtable as p; print(p.stones().moves(10, 15, 35), p.jugs().tap(3, 5, 4))"
ASK += "; print(p.jugs().tap_array(3, 5, [1, 4]))"
ANSWERS = "2 6\n[4 6]\n"


class Package(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.checkout = copy_checkout(self.scratch / "checkout")


class Pip(Package):
    def install(self, source, option="--no-build-isolation"):
        python = new_python(Path(tempfile.mkdtemp(dir=self.scratch)))
        run(python, "-m", "pip", "install", option, source)
        self.assertEqual(run(python, "-c", ASK, cwd=self.scratch), ANSWERS)
        return python

    def test_git_url(self):
        git = ("git", "-C", self.checkout, "-c", "user.name=test", "-c", "user.email=test@test")
        run(*git, "init")
        run(*git, "add", ".")
        run(*git, "commit", "--no-gpg-sign", "--message", "Test")
        self.install(f"git+{self.checkout.as_uri()}#subdirectory=readers/python")

    def test_editable(self):
        # pip builds this one in isolation, as hatchling then asks for one more package.
        self.install(self.checkout / "readers/python", "--editable")

    def test_sdist_and_wheel(self):
        build = (sys.executable, "-m", "build", "--no-isolation", "--outdir", self.scratch)
        run(*build, self.checkout / "readers/python")
        shutil.rmtree(self.checkout)
        (sdist,), (wheel,) = self.scratch.glob("*.tar.gz"), self.scratch.glob("*-none-any.whl")
        self.assertLess(wheel.stat().st_size, LARGEST_PACKAGE)
        self.install(sdist)
        python = self.install(wheel)
        user = shutil.copy(TESTS / "user_types.py", self.scratch)
        run("mypy", "--strict", "--python-executable", python, user, cwd=self.scratch)
        self.freeze(python)

    def freeze(self, python):
        (self.scratch / "program.py").write_text(ASK)
        run(python, "-m", "PyInstaller", "program.py", cwd=self.scratch)
        self.assertEqual(run(self.scratch / "dist/program/program"), ANSWERS)


class Npm(Package):
    def test_tarball(self):
        (self.scratch / "package.json").write_text("{}")
        pack = ("npm", "pack", "--silent", "--ignore-scripts")
        name = run(*pack, self.checkout / "readers/js", cwd=self.scratch)
        shutil.rmtree(self.checkout)
        tarball = self.scratch / name.strip()
        self.assertLess(tarball.stat().st_size, LARGEST_PACKAGE)
        run("npm", "install", "--ignore-scripts", tarball, cwd=self.scratch)

        user = shutil.copy(TESTS / "user_types.mjs", self.scratch)
        options = ("--allowJs", "--checkJs", "--strict", "--noEmit", "--module", "nodenext")
        run("tsc", *options, "--lib", "es2022", user, cwd=self.scratch)
        run("node", TESTS / "bundles_test.mjs", shutil.which("vite"), cwd=self.scratch)


if __name__ == "__main__":
    unittest.main()
