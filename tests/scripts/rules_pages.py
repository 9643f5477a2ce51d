"""Copies each edition's rules, with the box's figures, into its page under docs/rules.

python tests/scripts/rules_pages.py
"""

from pathlib import Path

from lifecli.editions import NAMES, edition_named
from lifecli.files.reader import parse_toml
from lifecli.language.rules_text import topics
from lifecli.variants.reading import read_variant
from lifecli.words import listed

FOLDER = Path(__file__).parents[2] / "docs" / "rules"
VARIANT_KINDS = ["blank", "collect_from_all", "pay_all", "forward"]


def with_variant_kinds(name):
    """The box's game, with its first bills turned into the kinds that only a variant has."""
    edition = edition_named(name)
    color, edits = next(iter(edition.colors)), []
    for bill, kind in zip(edition.board.of_kind("pay"), VARIANT_KINDS, strict=False):
        amount = ", amount = 1" if edition.kinds[kind].needs else ""
        edits.append(f'spaces.{bill.id} = {{ kind = "{kind}", color = "{color}"{amount} }}')
    return read_variant(parse_toml("\n".join(edits), "the rules page"), name)


def section(heading, gist, *points):
    return "\n".join([heading, "", gist, "", *points, ""])


def page(name):
    """The page as it should be. What comes before the first topic, and the reference, are kept."""
    old = (FOLDER / f"{name}.md").read_text("utf-8")
    boxed, varied = topics(edition_named(name)), topics(with_variant_kinds(name))
    kinds = listed(f"`{kind}`" for kind in VARIANT_KINDS)
    sections = [
        *(section(f"## {title}", *lines) for title, lines in boxed.items()),
        f"# Spaces of a variant\n\nA [variant](../variants.md) can add the kinds {kinds}.\n",
        *(section(f"## {title}", *lines) for title, lines in varied.items() if title not in boxed),
    ]
    return old[: old.index("## ")] + "\n".join(sections) + old[old.index("\n# Reference") :]


if __name__ == "__main__":
    for name in NAMES:
        (FOLDER / f"{name}.md").write_text(page(name), "utf-8")
