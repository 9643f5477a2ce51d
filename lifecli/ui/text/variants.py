"""What a variant can start from and change, in words."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.kinds import Kind
from lifecli.ui.text.styled import Line, bold, dim, line, wrap
from lifecli.variants import built_in, load_variant
from lifecli.words import dollars, listed

_INDENT = "    "


def catalogue(edition: Edition[Any], width: int) -> list[Line]:
    """An edition's built-in variants, its options with their defaults, its kinds of space and its cards."""
    named = {name: load_variant(name, edition.name) for name in built_in(edition.name)}
    usual = f"spaces, where the box has {len(edition.board.spaces)}."
    variants = [(name, f"{it.variant.title}: {len(it.board.spaces)} {usual}") for name, it in named.items()]
    options = [
        (f"{name} = {edition.figures[name].lstrip('$')}", option.about)
        for name, option in edition.all_options.items()
    ]
    kinds = [(name, _keys_of(kind)) for name, kind in edition.kinds.items()]
    cards = [(card, _figures_of(keys)) for card, keys in edition.printed_cards.items()]
    return [
        line(bold(f"The {edition.name} edition")),
        *_table("Built-in variants, for --variant NAME", variants, width),
        *_table("Options and their defaults, for [options] or --option NAME=VALUE", options, width),
        *_table("Kinds of space, with their colors and keys", kinds, width),
        *(_table("Cards, for [cards.ID]", cards, width) if cards else []),
    ]


def _keys_of(kind: Kind[Any, Any]) -> str:
    needs = f"; needs {listed(kind.needs)}" if kind.needs else ""
    takes = f"; may have {listed(kind.takes)}" if kind.takes else ""
    return f"{listed(kind.colors, 'or')}{needs}{takes}"


def _figures_of(keys: Mapping[str, Any]) -> str:
    if "values" in keys:
        counts = Counter(keys["values"]).items()
        return "values " + ", ".join(
            f"{count} of {dollars(value)}" if count > 1 else dollars(value) for value, count in counts
        )
    figures = [f"{key} {dollars(value)}" for key, value in keys.items() if isinstance(value, int) and value]
    return f"{keys['deck']}: {', '.join(figures)}"


def _table(title: str, rows: list[tuple[str, str]], width: int) -> list[Line]:
    """Two columns, of which the second wraps. In a narrow window it goes below the first."""
    left = max(len(name) for name, _ in rows) + 4
    lines: list[Line] = [[], line(dim(title))]
    for name, about in rows:
        if width < 2 * left:
            lines += [line(f"  {name}"), *(line(_INDENT, part) for part in wrap(line(about), width - 4))]
        else:
            first, *rest = wrap(line(about), width - left)
            lines += [line(f"  {name}".ljust(left), first), *(line(" " * left, part) for part in rest)]
    return lines
