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


def rules_with(name, kinds):
    """The lines of the rules, once the board's first bills have been given these kinds."""
    edition = edition_named(name)
    bills = zip(edition.board.of_kind("pay"), kinds, strict=False)
    edits = [
        f'spaces.{bill.id} = {{ kind = "{kind}", color = "{next(iter(edition.colors))}"'
        + (" }" if kind == "blank" else ", amount = 1 }")
        for bill, kind in bills
    ]
    game = read_variant(parse_toml("\n".join(edits), "the rules page"), name)
    return [line for lines in topics(game).values() for line in lines]


def variant_section(name):
    usual = rules_with(name, ["collect"] * len(VARIANT_KINDS))
    gist = f"A [variant](../variants.md) can add the kinds {listed(f'`{kind}`' for kind in VARIANT_KINDS)}."
    return {
        "Spaces of a variant": [
            gist,
            *(line for line in rules_with(name, VARIANT_KINDS) if line not in usual),
        ]
    }


def page(name):
    """The page as it should be. What comes before the first topic, and the reference, are kept."""
    old = (FOLDER / f"{name}.md").read_text("utf-8")
    sections = [
        "\n".join([f"## {title}", "", gist, "", *points, ""])
        for title, (gist, *points) in (topics(edition_named(name)) | variant_section(name)).items()
    ]
    return old[: old.index("## ")] + "\n".join(sections) + old[old.index("\n# Reference") :]


if __name__ == "__main__":
    for name in NAMES:
        (FOLDER / f"{name}.md").write_text(page(name), "utf-8")
