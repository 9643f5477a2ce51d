"""One table of a TOML file, which knows where it stands, so that every error can name its line."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from lifecli.errors import FileError, Malformed, Where
from lifecli.files import fields
from lifecli.files.fields import BadItem, Field
from lifecli.words import fold, printable, quoted, unknown

T = TypeVar("T")
D = TypeVar("D")


class Section:
    """A table's values, and its place in its file. Keys are matched in any letter case."""

    def __init__(self, data: dict[str, Any], file: str, source: str = "", where: Where = ()) -> None:
        self.file = file
        self.source = source
        self.where = where
        self.data: dict[str, Any] = {}
        for key, value in data.items():
            folded = key if key.isidentifier() and key.isascii() and key.islower() else fold(key)
            self.data[folded] = self._merged(self.data[folded], value, key) if folded in self.data else value

    def _merged(self, one: Any, other: Any, *keys: str) -> dict[str, Any]:
        """One table from two spellings of it, such as expect.Ann.at and expect.ann.cash."""
        if not isinstance(one, dict) or not isinstance(other, dict):
            raise self.error(f"{quoted('.'.join(keys))} is given twice, spelled in two ways", *keys)
        both = {key: self._merged(one[key], other[key], *keys, key) for key in other if key in one}
        return {**one, **other, **both}

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def line(self, *within: str | int) -> int | None:
        from lifecli.files.lines import line_of

        return line_of(self.source, self.where + within)

    def error(self, reason: str, *within: str | int) -> FileError:
        return FileError(self.file, reason, self.line(*within))

    def allow(self, keys: Iterable[str], what: str = "key") -> None:
        keys = list(keys)
        for key in self.data:
            if key not in keys:
                raise self.error(unknown(what, key, keys), key)

    def need(self, key: str, field: Field[T]) -> T:
        if key not in self.data:
            raise self.error(f"{quoted(key)} is missing")
        try:
            return field(self.data[key])
        except Malformed as error:
            item = (error.index,) if isinstance(error, BadItem) else ()
            raise self.error(f"{printable(key)}: {error}", key, *item) from None

    def get(self, key: str, field: Field[T], default: D) -> T | D:
        return self.need(key, field) if key in self.data else default

    def read(self, keys: Mapping[str, Field[Any]], what: str = "key") -> dict[str, Any]:
        """The clean value of each key that is given. Any other key is an error."""
        self.allow(keys, what)
        return {key: self.need(key, keys[key]) for key in self.data}

    def check_format(self, what: str, newest: int) -> None:
        """Refuses a file whose `format` is that of a later release."""
        if (version := self.get("format", fields.whole(1), newest)) > newest:
            reason = f"{what} format {version} is newer than this lifecli reads ({newest}); upgrade it"
            raise self.error(reason, "format")

    def section(self, key: str) -> "Section":
        """An inner table; an empty one if it is left out."""
        return Section(self.get(key, fields.table, {}), self.file, self.source, (*self.where, key))

    def sections(self, key: str) -> list["Section"]:
        if isinstance(self.data.get(key), dict):
            raise self.error(f"{key}: each one begins with [[{key}]], in double brackets", key)
        tables: list[dict[str, Any]] = self.get(key, fields.list_of(fields.table), [])
        return [
            Section(table, self.file, self.source, (*self.where, key, index))
            for index, table in enumerate(tables)
        ]
