"""What `lifecli new` writes for a variant."""

from typing import Any

from lifecli.engine.edition import Edition
from lifecli.files.reader import read_text
from lifecli.files.values import as_toml
from lifecli.variants import SUFFIX, folder_of
from lifecli.variants.writing import toml_lines


def starter_text(edition: Edition[Any]) -> str:
    """An edition's commented variant, holding the changes that this game has already."""
    text = read_text(folder_of(edition.name) / f"starter{SUFFIX}")
    if not (changes := list(toml_lines(edition))):
        return text
    heading = text.partition("\ntitle")[0]
    title = as_toml(edition.variant.title or "Our house rules")
    return "\n".join([heading, f"title = {title}", f"edition = {as_toml(edition.name)}", "", *changes, ""])
