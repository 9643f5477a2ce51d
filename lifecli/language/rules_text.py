"""The rules in words, with the figures of one game. Each edition's text is the `manual.md` in its folder.

In that text, `{toll}` is one of the game's `figures_of`, and `{lawsuit.amount}` the amounts of a kind
of space. A line is left out if the game has no such figure, or fails a condition at the line's start:

    {if side_bets}          that option is on or not 0, or that figure exists; `unless` is the opposite
    {if has market}         the board has a space of that kind; of several names, here and above, one will do
    {if same road detour}   these are as in the box: a space, the spaces of a kind, the `road`'s order,
                            its `colors`, or the whole `board`
    {else}                  the line above was left out

In a list such as `[or: tolls | {if has market} the market]`, each item is kept or left out in the same way.
The word before the colon joins the last two. A line whose list is empty is left out.
A heading can have conditions too, for a section that only some variants need.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from typing import Any

from lifecli import editions
from lifecli.engine.board import Board
from lifecli.engine.edition import Edition
from lifecli.variants import folder_of
from lifecli.words import dollar_range, listed

_CONDITION = re.compile(r"\{(if|unless|else) ?([^}]*)\} ")
_FIGURE = re.compile(r"\{([\w.]+)\}")
_LIST = re.compile(r"\[(and|or): ([^\]]*)\]")
NEVER = "This never comes up in this game."


@lru_cache(maxsize=8)
def topics(edition: Edition[Any]) -> dict[str, list[str]]:
    """Each section's lines, by its heading. The first line is the gist."""
    text = (folder_of(edition.name) / "manual.md").read_text(encoding="utf-8")
    writer, found = _Writer(edition), {}
    for section in text.split("\n## ")[1:]:
        heading, *body = filter(None, section.splitlines())
        for title in writer.lines([heading]):
            lines = list(writer.lines(body))
            found[title] = lines if lines and not lines[0].startswith("- ") else [NEVER]
    return found


def figures_of(edition: Edition[Any]) -> dict[str, str]:
    """What fills the braces of the text: the options, and those of the edition's `rule_figures.py`."""
    own: dict[str, str] = import_module(f"lifecli.editions.{edition.name}.rule_figures").figures(edition)
    return {name: text for name, text in {**edition.figures, **own}.items() if text}


class _Writer:
    """Fills in the text for one game."""

    def __init__(self, edition: Edition[Any]) -> None:
        self.edition = edition
        self.figures = figures_of(edition)
        for kind in edition.kinds:
            if spaces := edition.board.of_kind(kind):
                self.figures[f"{kind}.amount"] = dollar_range(space.amount for space in spaces)

    def lines(self, templates: list[str]) -> Iterator[str]:
        shown = True
        for template in templates:
            lists = {found[0]: self._listed(*found.groups()) for found in _LIST.finditer(template)}
            for written, words in lists.items():
                template = template.replace(written, words)
            conditions = [
                not shown if word == "else" else self._holds(*rest.split()) == (word == "if")
                for word, rest in _CONDITION.findall(template)
            ]
            text = _CONDITION.sub("", template)
            known = [name in self.figures for name in _FIGURE.findall(text)]
            shown = all([*conditions, *known, *lists.values()])
            if shown:
                yield _FIGURE.sub(lambda found: self.figures[found[1]], text)

    def _listed(self, last: str, items: str) -> str:
        kept = list(self.lines(items.split(" | ")))
        return listed(kept, last) if kept else ""

    def _holds(self, word: str, *names: str) -> bool:
        board, printed = self.edition.board, editions.edition_named(self.edition.name).board
        if word == "same":
            return all(_part(board, name) == _part(printed, name) for name in names)
        if word == "has":
            return any(map(board.of_kind, names))
        return any(getattr(self.edition.rules, name, name in self.figures) for name in (word, *names))


def _part(board: Board, name: str) -> list[object]:
    """What `same` compares."""
    if name == "road":
        return [(space.id, space.next, space.roads) for space in board]
    if name == "colors":
        return [(space.id, space.kind, space.color) for space in board]
    if name == "board":
        return [space.given for space in board]
    spaces = [space for space in board if name in (space.id, space.kind)]
    return [{**space.given, "id": space.id, "next": "", "roads": ""} for space in spaces]
