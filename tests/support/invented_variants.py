"""Seeded variants: some as a family might write them, and some as wild as the format allows."""

import random
from functools import cache

import tomli_w

from lifecli.editions import NAMES, edition_named
from lifecli.engine.board_reader import build_board
from lifecli.engine.edition import Edit
from lifecli.errors import Impossible
from lifecli.files.fields import schema_of
from lifecli.files.reader import parse_toml
from lifecli.variants.editing import Draft
from lifecli.variants.reading import read_variant

TEXTS = ["A new roof", "Tür {amount} %s", '日本 "quoted" \\', "=1+1 <b>", "x" * 60, "\x1b[2J"]


@cache
def invented_text(seed):
    return tomli_w.dumps(Inventor(seed).variant())


@cache
def invented(seed):
    return read_variant(parse_toml(invented_text(seed), f"variant {seed}"))


class Inventor:
    """Tries random changes, and keeps those that leave the game playable."""

    def __init__(self, seed):
        self.luck = random.Random(seed)
        self.edition = edition_named(NAMES[seed % len(NAMES)])
        self.draft = Draft(self.edition.board, self.edition.kinds)
        self.wild = self.luck.random() < 0.5

    def variant(self):
        parts = {"options": self.options(), "spaces": self.spaces(), "cards": self.cards()}
        return {"title": self.luck.choice(TEXTS), "edition": self.edition.name, **parts}

    def amount(self, least=0, most=10_000_000):
        usual = [self.luck.randrange(200) * 1_000, self.luck.randrange(100_000)]
        amount = self.luck.choice([*usual, 0, 1, most] if self.wild else usual)
        return self.luck.randint(least, most) if most <= 5_000 else min(max(amount, least), most)

    def options(self):
        options = {"turn_limit": self.luck.choice([30, 150, 300])}
        for name, option in self.edition.all_options.items():
            if name not in options and self.luck.random() < (0.5 if self.wild else 0.15):
                limits = schema_of(option.read)
                is_switch = isinstance(option.default, bool)
                options[name] = (
                    not option.default if is_switch else self.amount(limits["minimum"], limits["maximum"])
                )
                try:
                    self.edition.with_options(options)
                except Impossible:
                    del options[name]
        return options

    def cards(self):
        luck, printed, cards = self.luck, self.edition.printed_cards, {}
        new = {
            f"New {card}": printed[card]
            for card in printed
            if "deck" in printed[card] and luck.random() < 0.2
        }
        for card, keys in {**printed, **new}.items():
            if "values" in keys:
                amounts = [self.amount(least=1) for _ in range(luck.randint(1, 5))]
                size = luck.randint(10 if card == "life_tile" else 1, 20)
                cards |= {card: {"values": luck.choices(amounts, k=size)}} if luck.random() < 0.5 else {}
            elif card in new or luck.random() < 0.3:
                figures = {key: self.amount() for key, value in keys.items() if type(value) is int}
                if 0 < figures.get("max_salary", 0) < figures.get("salary", 0):
                    figures["max_salary"] = figures["salary"]
                name = luck.choice(["", f"{luck.choice(TEXTS)[:9]} {len(cards)}"])
                cards[card] = {"deck": keys["deck"], "name": name, **figures}
        # Every deck keeps two cards or more.
        gone = luck.sample([card for card in printed if "deck" in printed[card]], 4) if printed else []
        return cards | {card: {"remove": True} for card in gone[: luck.randrange(5)]}

    def spaces(self):
        edits = {}
        moves = [self.changing, self.moving, self.adding, self.removing, self.forking]
        weights = [self.luck.random() ** 2 for _ in moves]
        for _ in range(self.luck.choice([3, 20, 60, 150] if self.wild else [3, 10, 25])):
            before = dict(self.draft.spaces)
            tried = self.luck.choices(moves, weights)[0](f"new-{len(edits)}")
            try:
                self.draft.apply_all(Edit(*each) for each in tried.items())
                build_board(self.draft.spaces, type(self.edition))
            except Impossible:
                tried = {}
            if tried and not tried.keys() & edits.keys():
                edits |= tried
            else:
                self.draft.spaces = before
        return edits

    def any_space(self):
        return self.luck.choice(list(self.draft.spaces))

    def place(self):
        after = self.any_space()
        roads = list(self.draft.spaces[after].get("roads", ()))
        return {"after": after, "road": self.luck.choice(roads)} if roads else {"after": after}

    def keys(self, kind=None):
        luck = self.luck
        kind = kind or luck.choice(list(self.edition.kinds.values()))
        asset = luck.choice(["auto", "life", "fire", "stock"])
        values = {
            **dict.fromkeys(("has", "lacks", "asset"), asset),
            **dict.fromkeys(("spun", "advance"), luck.randint(1, 10)),
            "amount": self.amount(kind.amounts[0], kind.amounts[-1]),
            "to": self.any_space(),
        }
        given = [*kind.needs, *(key for key in kind.takes if luck.random() < 0.2)]
        keys = {key: values[key] for key in given if key in values}
        return {"kind": kind.name, "color": luck.choice(kind.colors), **keys}

    def changing(self, _):
        space = self.any_space()
        same = self.edition.kinds[self.draft.spaces[space]["kind"]]
        return {space: self.keys(same if self.luck.random() < 0.5 else None)}

    def moving(self, _):
        return {self.any_space(): self.place()}

    def adding(self, new):
        words = {"name": self.luck.choice(TEXTS), "landmark": self.luck.choice(["", "", "Our town"])}
        return {new: {**self.place(), **words, **self.keys()}}

    def removing(self, _):
        spaces, start = list(self.draft.spaces), self.luck.randrange(len(self.draft.spaces))
        return {space: {"remove": True} for space in spaces[start : start + self.luck.choice([1, 1, 6])]}

    def forking(self, new):
        after = self.any_space()
        names = ["high", "low", "school", "sea"][: self.luck.randint(2, 4)]
        roads = dict.fromkeys(names, self.draft.spaces[after].get("next", after))
        fork = {"after": after, "name": "A fork", "roads": roads, **self.keys(self.edition.kinds.get("fork"))}
        firsts = {
            f"{new}-{road}": {"after": new, "road": road, "name": road, **self.keys()} for road in roads
        }
        return {new: fork, **firsts}
