"""Mangled files and commands must be refused with a LifeError, or else read.

For a longer run: `python tests/scenario/test_fuzzing.py FIRST_SEED ROUNDS`.
"""

import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from lifecli import LifeError, editions
from lifecli.language.commands import VERBS, read_answer, split_speaker
from lifecli.scenario.discovery import examples_folder
from lifecli.scenario.machine import as_json, as_junit
from lifecli.scenario.runner import Run
from lifecli.scenario.suite import Suite
from lifecli.words import is_control

NAMES = ["Ann", "Bob", "Mary Ann", "İß"]
MARKS = [
    *"\"'[]{}=,.#:!$-_\\\n\t\0 é\u0301\u00a0\u202e²٣“",
    '"""',
    "'''",
    "[[turns]]",
    "[[players]]",
    "\\u001b",
]
NUMBERS = ["0", "1", "7", "10", "11", "-1", "5k", "2.5k", "$5,000", "9" * 40]
WORDS = [*VERBS, *NAMES, *NUMBERS, "spin", "on", "and", "none", "back", "collect", "pay", "life"]
VALUES = [
    *("0", "1", "-1", "10", "1_000_000_000_000", "-1_000_000_000_000", "1e9", "nan", "true", "1979-05-27"),
    *("[]", "{}", "[[]]", "[{}]", '["Ann", "Ann"]', '""', '"Ann"', '"modern"'),
    *('"start"', '"millionaire"', '"bankrupt"', '"retirement"', '"reckoning"'),
]
VALUE = re.compile(r'"[^"\n]*"|\b[0-9][0-9_]*|true|false|\[[^\[\]\n]*\]')


def command(chance):
    words = chance.choice(list(VERBS.values())).example.split()
    for _ in range(chance.randrange(3)):
        place = chance.randrange(len(words) + 1)
        words[place : place + chance.randrange(2)] = [chance.choice(chance.choice([WORDS, WORDS, MARKS]))]
    return chance.choice(["", "", "Bob: "]) + " ".join(words)


def mangled(chance, text, other):
    lines = text.split("\n")
    match chance.randrange(7):
        case 0:
            place = chance.randrange(len(text))
            return text[:place] + chance.choice(MARKS) + text[place + chance.randrange(3) :]
        case 1:
            lines.insert(chance.randrange(len(lines)), chance.choice(other.split("\n")))
        case 2:
            del lines[chance.randrange(len(lines))]
        case 3:
            return re.sub(r"spin \d+", lambda _: f"spin {chance.randint(1, 10)}", text)
        case 4:
            return text.replace('"spin', f'"{chance.choice(["", "! "])}{command(chance)}", "spin', 1)
        case _:
            start, end = chance.choice([value.span() for value in VALUE.finditer(text)] or [(0, 0)])
            return text[:start] + chance.choice(chance.choice([VALUES, VALUE.findall(other)])) + text[end:]
    return "\n".join(lines)


def fuzz_files(seeds, folder):
    samples = [path.read_text("utf-8") for path in sorted(examples_folder().rglob("*.toml"))]
    path = folder / "mangled.toml"
    outcomes = Counter()
    for seed in seeds:
        chance = random.Random(seed)
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            text = mangled(chance, text, chance.choice(samples))
        data = text.encode(chance.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")
        path.write_bytes(data if seed % 20 else data[: chance.randrange(len(data))] + chance.randbytes(2))
        suite = Suite(with_coverage=True, printer=Run.transcript)
        try:
            (verdict,) = suite.run([path])
            assert as_json(suite).isascii()
            assert len(ElementTree.fromstring(as_junit(suite))[0]) == 1
            if verdict.printed:
                assert not any(map(is_control, set(verdict.printed) - {"\n"}))
                assert all(fault.line for fault in verdict.faults)
        except Exception as error:
            error.add_note(f"seed {seed}:\n{text}")
            raise
        outcomes[verdict.outcome] += 1
    return outcomes


def fuzz_commands(seeds):
    outcomes = Counter()
    for seed in seeds:
        chance = random.Random(seed)
        edition = editions.edition_named(chance.choice(editions.NAMES))
        typed = command(chance)
        try:
            answer = read_answer(split_speaker(typed, NAMES)[1], edition, NAMES)
        except LifeError as error:
            assert not any(map(is_control, str(error))), typed
            outcomes["refused"] += 1
        else:
            # Saves and exports keep an answer as its words.
            assert read_answer(str(answer), edition, NAMES) == answer, typed
            outcomes["read"] += 1
    return outcomes


@pytest.mark.slow
def test_mangled_files(tmp_path):
    assert set(fuzz_files(range(300), tmp_path)) == {"passed", "failed", "error"}


@pytest.mark.no_cover
def test_mangled_commands():
    assert set(fuzz_commands(range(2_000))) == {"read", "refused"}


if __name__ == "__main__":
    first, rounds = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        print(fuzz_commands(range(first, first + 5 * rounds)))
        print(fuzz_files(range(first, first + rounds), Path(scratch)))
