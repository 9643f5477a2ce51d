"""A game's changes, written out for a save, a scenario or a new variant."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from lifecli.engine.edition import Edit, Edition
from lifecli.files.values import as_toml, toml_key
from lifecli.variants import SUFFIX, built_in_owner, folder_of, load_variant


def edits_data(edition: Edition[Any]) -> dict[str, Any]:
    """The title, spaces and cards, as `reading.read_variant` takes them. Empty for a game with none."""
    title, spaces, cards = edition.variant
    data = {"title": title, "spaces": _spaces_data(spaces), "cards": dict(cards)}
    return {key: value for key, value in data.items() if value}


def _spaces_data(edits: Sequence[Edit]) -> object:
    """Tables by id, unless a space is edited twice, as by a variant and then by a scenario."""
    tables = {name: dict(keys) for name, keys in edits}
    return tables if len(tables) == len(edits) else [{"id": name, **keys} for name, keys in edits]


def toml_lines(edition: Edition[Any]) -> Iterator[str]:
    """Every change, in lines for the top of a scenario or a variant. None is a [header]."""
    for option, value in edition.changed_options.items():
        yield f"options.{option} = {as_toml(value)}"
    data = edits_data(edition)
    for part in ("spaces", "cards"):
        if isinstance(edits := data.get(part, {}), list):
            yield from (f"{part} = [", *(f"  {as_toml(edit)}," for edit in edits), "]")
        else:
            yield from (f"{part}.{toml_key(name)} = {as_toml(keys)}" for name, keys in edits.items())


def naming_lines(edition: Edition[Any], variant: str | None, folder: Path) -> list[str]:
    """The lines that give a scenario in `folder` this game, naming the `variant` that it was loaded from."""
    if variant is None:
        return list(toml_lines(edition))
    named = load_variant(variant, edition.name)
    if not built_in_owner(variant, edition.name):
        try:
            variant = Path(os.path.relpath(os.path.realpath(variant), os.path.realpath(folder))).as_posix()
        except ValueError:
            # On Windows, it may be on another drive.
            variant = os.path.abspath(variant)
        if built_in_owner(variant, edition.name):
            variant = f"./{variant}"
    options = {name: getattr(edition.rules, name) for name in edition.all_options}
    return [
        f"variant = {as_toml(variant)}",
        *(
            f"options.{name} = {as_toml(to)}"
            for name, to in options.items()
            if to != getattr(named.rules, name)
        ),
    ]


def starter_text(edition: Edition[Any]) -> str:
    """An edition's commented variant, holding the changes that this game has already."""
    text = (folder_of(edition.name) / f"starter{SUFFIX}").read_text("utf-8")
    if not (changes := list(toml_lines(edition))):
        return text
    heading = text.partition("\ntitle")[0]
    title = as_toml(edition.variant.title or "Our house rules")
    return "\n".join([heading, f"title = {title}", f"edition = {as_toml(edition.name)}", "", *changes, ""])
