"""Copies each edition's rules, with the box's figures, into its page under docs/rules.

python tests/scripts/rules_pages.py
"""

from pathlib import Path

from lifecli.editions import NAMES, edition_named
from lifecli.language.rules_text import topics

FOLDER = Path(__file__).parents[2] / "docs" / "rules"


def page(name):
    """The page as it should be. What comes before the first topic, and the reference, are kept."""
    old = (FOLDER / f"{name}.md").read_text("utf-8")
    sections = [
        "\n".join([f"## {title}", "", gist, "", *points, ""])
        for title, (gist, *points) in topics(edition_named(name)).items()
    ]
    return old[: old.index("## ")] + "\n".join(sections) + old[old.index("\n# Reference") :]


if __name__ == "__main__":
    for name in NAMES:
        (FOLDER / f"{name}.md").write_text(page(name), "utf-8")
