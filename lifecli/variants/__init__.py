"""Variants: files that say how a game differs from an edition. Each gives an edition of its own."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lifecli import editions
from lifecli.errors import FileError
from lifecli.words import fold, listed

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition

SUFFIX = ".variant.toml"


def is_variant_name(path: Path) -> bool:
    return path.name.lower().endswith(SUFFIX)


def folder_of(edition: str) -> Path:
    """An edition's own folder, which holds its built-in variants and the one that `lifecli new` copies."""
    return Path(editions.__file__).with_name(edition)


@cache
def built_in(edition: str) -> dict[str, Path]:
    """The variants that come with an edition, by name."""
    paths = sorted((folder_of(edition) / "variants").glob(f"*{SUFFIX}"))
    return {path.name.removesuffix(SUFFIX): path for path in paths}


def load_variant(variant: str | os.PathLike[str], edition: str | None = None) -> "Edition[Any]":
    """The game that a built-in variant's name, or a variant file, describes.

    `edition` is the one that was asked for, if any. It chooses among built-in variants of one name, and
    serves for a file that names none. Raises FileError.
    """
    from lifecli.files.reader import read_toml
    from lifecli.variants.reading import read_variant

    if isinstance(variant, str) and (owner := built_in_owner(variant, edition)):
        return _load_built_in(owner, fold(variant))
    if not os.fspath(variant) or not os.path.lexists(variant):
        raise FileError(os.fspath(variant) or '""', no_such_variant(edition))
    return read_variant(read_toml(Path(variant)), edition)


def built_in_owner(name: str, edition: str | None) -> str:
    """The edition whose built-in variant a name means; "" if it means none."""
    return next((each for each in _candidates(edition) if fold(name) in built_in(each)), "")


def no_such_variant(edition: str | None) -> str:
    names = dict.fromkeys(name for each in _candidates(edition) for name in built_in(each))
    return f"there is no such file, nor such a built-in variant ({listed(names, 'or')})"


def _candidates(edition: str | None) -> tuple[str, ...]:
    return (edition,) if edition else editions.NAMES


@cache
def _load_built_in(edition: str, name: str) -> "Edition[Any]":
    return load_variant(built_in(edition)[name], edition)
