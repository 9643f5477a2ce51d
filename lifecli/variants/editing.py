"""Applies a variant's edits to the spaces of a board. Whether the result can be played is checked later."""

from collections.abc import Iterable, Mapping
from typing import Any

from lifecli.engine.board import Board
from lifecli.engine.board_reader import EVERY_SPACE, REQUIRED
from lifecli.engine.board_shape import fault
from lifecli.engine.edition import Edit
from lifecli.engine.kinds import Kind, Role
from lifecli.engine.rules import MAX_FIGURE
from lifecli.words import listed, nearest, unknown

Keys = Mapping[str, Any]

_PLACING = ("id", "after", "road", "remove")
_IN_THE_STORY = ("name", "kind", "has", "lacks", "spun", "asset", "to")
"""A story line is about these keys, so it goes when one of them changes."""


class Draft:
    """A board that is being edited: the keys of each space. An edit that cannot be made raises BoardFault."""

    def __init__(self, board: Board, kinds: Mapping[str, Kind[Any, Any]]) -> None:
        self.kinds = kinds
        self.spaces: dict[str, Keys] = {space.id: space.given for space in board}

    def apply_all(self, edits: Iterable[Edit]) -> list[Edit]:
        """Applies edits in order. Returns those that changed something."""
        return [edit for edit in edits if self.apply(edit)]

    def apply(self, edit: Edit) -> bool:
        name, keys = edit
        before = dict(self.spaces)
        if name not in self.spaces:
            self._check_new(name, keys)
        if keys.get("remove"):
            self._remove(name, keys)
            return True
        if "road" in keys and "after" not in keys:
            raise fault(name, '"road" says which road of a fork, so it goes with "after"', "road")
        if "after" in keys:
            self._place(name, keys["after"], keys.get("road", ""))
        self._change(name, {key: value for key, value in keys.items() if key not in _PLACING})
        return self.spaces != before

    def optional_keys(self, name: str, roles: Mapping[str, Role]) -> Keys:
        """The keys that a space has and can do without, each with the value that clears it."""
        keys = self.spaces.get(name)
        if keys is None:
            return {}
        optional = [key for key in self.kinds[keys["kind"]].takes if keys.get(key)]
        if "role" in keys and not roles[keys["role"]].required:
            optional.append("role")
        return {key: type(keys[key])() for key in optional}

    def _check_new(self, name: str, keys: Keys) -> None:
        missing = [f'"{key}"' for key in ("after", *REQUIRED) if key not in keys]
        if keys.get("remove") or missing:
            guess = nearest(name, self.spaces, cutoff=0.75)
            advice = "" if keys.get("remove") else f", and a new one needs {listed(missing)}"
            raise fault(
                name, f"there is no such space{advice}" + (f'; did you mean "{guess}"?' if guess else "")
            )

    def _remove(self, name: str, keys: Keys) -> None:
        roads = self.spaces[name].get("roads", {})
        for key in keys:
            if key not in ("id", "remove") and not (key == "road" and roads):
                raise fault(name, f'a space that is removed takes no "{key}"', key)
        if roads:
            following = roads[self._road(name, name, keys.get("road", ""), "the road that stays")]
        elif not (following := self.spaces[name].get("next")):
            raise fault(name, "the rules need this space, so it cannot be removed", "remove")
        del self.spaces[name]
        self._bypass(name, following)

    def _place(self, name: str, after: str, road: str) -> None:
        """Moves or adds a space."""
        if after not in self.spaces:
            raise fault(name, f"after: {unknown('space', after, self.spaces)}", "after")
        if after == name:
            raise fault(name, "a space cannot come after itself", "after")
        if "roads" in self.spaces[after]:
            road = self._road(name, after, road, "the road that it begins")
        elif road:
            raise fault(name, f'{after} is no fork, so leave "road" out', "road")
        elif "next" not in self.spaces[after]:
            raise fault(name, f"nothing can come after {after}", "after")
        if name in self.spaces:
            if "next" not in self.spaces[name]:
                if self._following(after, road) == name:
                    return
                what = "a fork" if "roads" in self.spaces[name] else "an end of the road"
                raise fault(name, f"{what} cannot be moved; move the spaces around it instead", "after")
            self._bypass(name, self.spaces[name]["next"])
        self.spaces[name] = {**self.spaces.get(name, {}), "next": self._following(after, road)}
        link = {"roads": {**self.spaces[after]["roads"], road: name}} if road else {"next": name}
        self.spaces[after] = {**self.spaces[after], **link}

    def _following(self, name: str, road: str) -> str:
        following: str = self.spaces[name]["roads"][road] if road else self.spaces[name]["next"]
        return following

    def _road(self, name: str, fork: str, road: str, meaning: str) -> str:
        roads = self.spaces[fork]["roads"]
        if not road:
            choices = listed([f'"{each}"' for each in roads], "or")
            raise fault(name, f'{fork} is a fork, so "road" must name {meaning}: {choices}')
        if road not in roads:
            raise fault(name, f"road: {unknown('road', road, roads)}", "road")
        return road

    def _bypass(self, name: str, following: str) -> None:
        """Makes every road that leads to a space lead past it."""
        for other, keys in self.spaces.items():
            if keys.get("next") == name:
                self.spaces[other] = {**keys, "next": following}
            elif name in keys.get("roads", {}).values():
                roads = {road: following if at == name else at for road, at in keys["roads"].items()}
                self.spaces[other] = {**keys, "roads": roads}

    def _change(self, name: str, changes: Keys) -> None:
        old = self.spaces[name]
        kind = self.kinds[changes.get("kind") or old["kind"]]
        own = (*EVERY_SPACE, *kind.needs, *kind.takes)
        gone = {"roads" if key == "next" else "next" for key in changes if key in ("next", "roads")}
        was = self.kinds[old.get("kind", kind.name)]
        if kind is not was and (kind.amount_is_an_option or kind.amounts != was.amounts):
            # The old amount would hide the option, or count something else.
            gone.add("amount")
        new = {**{key: value for key, value in old.items() if key in own and key not in gone}, **changes}
        # An empty value takes a key away, but a price may be nothing.
        new = {key: value for key, value in new.items() if value or (key == "amount" and key in own)}
        if "text" not in changes and _story_is_false(old, new, kind):
            new.pop("text", None)
        self.spaces[name] = new


def _story_is_false(old: Keys, new: Keys, kind: Kind[Any, Any]) -> bool:
    """Whether an edit outdates a space's story line, which never names a sum but may count children."""
    if any(old.get(key) != new.get(key) for key in _IN_THE_STORY):
        return True
    is_money = MAX_FIGURE in kind.amounts
    return old.get("amount") != new.get("amount") and not (is_money and new.get("amount"))
