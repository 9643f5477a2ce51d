"""Mangled variants are refused with a line, or else can be played. LIFECLI_FUZZ_ROUNDS asks for more."""

import os
import random
import re
from collections import Counter

import pytest
import tomli
import tomli_w

from invented_variants import invented_text
from lifecli.ai import computers
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.errors import FileError
from lifecli.files.reader import parse_toml
from lifecli.language.rules_text import topics
from lifecli.variants.reading import TOP_KEYS, edit_keys, read_variant
from lifecli.variants.writing import starter_text

ROUNDS = int(os.environ.get("LIFECLI_FUZZ_ROUNDS", 80))
ODD_VALUES = [
    0,
    1,
    -1,
    11,
    2**70,
    1.5,
    True,
    False,
    "",
    " ",
    "5k",
    "\x1b\u202e",
    "x" * 400,
    [],
    [{}],
    [1],
    {},
]
LEVELS = {"Ann": "random", "Bob": "steady", "Cy": "expert"}


def with_wrong_values(luck, text):
    data = tomli.loads(text)
    edition = read_variant(parse_toml(f"edition = {data['edition']!r}", "a"))
    ids = [*edition.board.spaces, *data["spaces"]]
    special = [
        space.id for space in edition.board if space.role or space.roads or space.id in edition.road.shared
    ]
    roads = edition.vocabulary["road"]
    fitting = {
        **dict.fromkeys(("after", "next", "to"), ids + special * 5),
        "roads": [dict(zip(luck.sample(roads, 2), luck.sample(ids, 2), strict=True))],
        "kind": list(edition.kinds),
        "color": [*edition.colors, "none"],
        "role": ["", *edition.roles],
        "road": roads,
        "remove": [True],
    }
    for _ in range(luck.choice([1, 1, 2, 4])):
        edit = data["spaces"].setdefault(luck.choice(luck.choice([ids, special])), {})
        key = luck.choice(list(edit_keys(edition)))
        edit[key] = luck.choice(fitting.get(key, ODD_VALUES) if luck.random() < 0.85 else ODD_VALUES)
    if edition.card_keys and luck.random() < 0.3:
        card = data["cards"].setdefault(luck.choice([*edition.printed_cards, "new"]), {})
        card[luck.choice(list(edition.card_keys))] = luck.choice([*ODD_VALUES, "career", "better_house"])
    if luck.random() < 0.2:
        table, keys = luck.choice(
            [(data, TOP_KEYS), (data["options"], edition.all_options), (data["cards"], ids)]
        )
        table[luck.choice(list(keys))] = luck.choice(ODD_VALUES)
    return tomli_w.dumps(data)


def with_wrong_text(luck, text):
    pieces = re.findall(r"[\w-]+|.|\n", text)
    for _ in range(luck.randint(1, 3)):
        place = luck.randrange(len(pieces))
        pieces[place : place + luck.choice([0, 1, 1, 5])] = luck.choice([[], [luck.choice(pieces)]])
    return "".join(pieces)


def play(edition, seed):
    state = lay_out(edition, Setup([{"name": name} for name in LEVELS], seed))
    sources = computers(edition, LEVELS, seed)
    for source in sources.values():
        source.checked = True
    Game(state, seed).finish(sources)
    return state


@pytest.mark.slow
@pytest.mark.parametrize("mangled", [with_wrong_values, with_wrong_text])
@pytest.mark.parametrize("playing", [False, True], ids=["read", "play"])
def test_a_mangled_variant_is_refused_with_its_line_or_else_works(mangled, playing):
    outcomes = Counter()
    for seed in range(ROUNDS * playing, ROUNDS * (1 + playing)):
        text = mangled(random.Random(seed), invented_text(seed % max(4, ROUNDS // 50)))
        try:
            edition = read_variant(parse_toml(text, "a.variant.toml"))
        except FileError as error:
            assert error.line and error.reason.isprintable(), text
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        copy = read_variant(parse_toml(starter_text(edition), "copy"))
        assert (copy.rules, [s.given for s in copy.board]) == (
            edition.rules,
            [s.given for s in edition.board],
        )
        assert not playing or (topics(edition) and play(edition, seed).over), text
    print(outcomes)
    assert len(outcomes) == 2
