"""Proves the checks: breaks the program in one small way at a time, and sees each fault caught.

A broken rule must be caught by scenarios/ alone, and a broken guard by the tests that mutations.txt names.

    python tests/scripts/mutations.py [TEXT]    # all the faults in mutations.txt, or those that mention TEXT

It works on a copy of the package. It exits 1 if a fault goes unnoticed, and 2 if one no longer fits the code,
or makes it crash or hang.
"""

import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
BY_EXPECT, BY_GOLDEN, SURVIVED, BROKEN = "caught", "caught by a golden only", "SURVIVED", "BROKEN"


class Fault(NamedTuple):
    file: str
    old: str
    new: str
    tests: list[str]

    def __str__(self):
        return f"{' '.join([self.file, *self.tests])}: {self.old} => {self.new}".replace("\n", r"\n")


def read_faults():
    file, tests = "", []
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            old, new = line.replace(r"\n", "\n").split(" =>")
            yield Fault(file, old.strip(" "), new.strip(" "), tests)
        elif line and not line.startswith("#"):
            file, *tests = line.split()


def run(folder, scenarios):
    # The working folder comes first on the path, so the copy is what runs. -B leaves no stale bytecode.
    command = [sys.executable, "-B", "-m", "lifecli", "run", "-q", "-x", str(scenarios)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=30)


def verdict(folder):
    """Without the goldens first, so that `play` and `expect` get the credit where they can."""
    for scenarios, caught in ((folder / "bare", BY_EXPECT), (ROOT / "scenarios", BY_GOLDEN)):
        # A hang or a crash proves nothing about the scenarios.
        try:
            result = run(folder, scenarios)
        except subprocess.TimeoutExpired:
            return BROKEN
        if "Traceback" in result.stderr:
            return BROKEN
        if result.returncode:
            return caught
    return SURVIVED


def verdict_of_tests(folder, tests):
    command = [sys.executable, "-B", "-m", "pytest", "-q", "-x", "-p", "no:cacheprovider"]
    result = subprocess.run([*command, *(ROOT / each for each in tests)], cwd=folder, capture_output=True)
    return {0: SURVIVED, 1: BY_EXPECT}.get(result.returncode, BROKEN)


def try_fault(folder, fault):
    path = folder / "lifecli" / fault.file
    sound = path.read_text(encoding="utf-8")
    path.write_text(sound.replace(fault.old, fault.new), encoding="utf-8")
    try:
        return verdict_of_tests(folder, fault.tests) if fault.tests else verdict(folder)
    finally:
        path.write_text(sound, encoding="utf-8")


def misfits(folder, faults):
    for fault in faults:
        count = (folder / "lifecli" / fault.file).read_text(encoding="utf-8").count(fault.old)
        if count != 1:
            yield f"found {count} times, not once: {fault}"


def main(text=""):
    faults = [fault for fault in read_faults() if text in str(fault)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ROOT / "lifecli", folder / "lifecli", ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copytree(ROOT / "scenarios", folder / "bare", ignore=shutil.ignore_patterns("*.golden.txt"))
        problems = list(misfits(folder, faults)) if faults else [f"no fault mentions {text!r}"]
        if not problems and verdict(folder) != SURVIVED:
            problems = ["the scenarios fail before any rule is broken"]
        tests = sorted({each for fault in faults for each in fault.tests})
        if not problems and tests and verdict_of_tests(folder, tests) != SURVIVED:
            problems = ["the tests fail before any guard is broken"]
        if problems:
            print(*problems, sep="\n", file=sys.stderr)
            return 2
        tally = Counter()
        for fault in faults:
            result = try_fault(folder, fault)
            tally[result] += 1
            if result != BY_EXPECT:
                print(f"{result}: {fault}", flush=True)
    results = (BY_EXPECT, BY_GOLDEN, SURVIVED, BROKEN)
    print(f"{len(faults)} faults: " + ", ".join(f"{tally[each]} {each.lower()}" for each in results))
    return 2 if tally[BROKEN] else 1 if tally[SURVIVED] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
