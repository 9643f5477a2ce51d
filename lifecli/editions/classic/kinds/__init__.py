"""The classic kinds of space. A subclass of `ClassicKind` with a `name`, in these modules, is a kind."""

from lifecli.editions.classic.kinds import life, money, road
from lifecli.editions.classic.kinds.base import ClassicKind
from lifecli.engine.kinds import kinds_in

__all__ = ["KINDS", "life", "money", "road"]

KINDS = kinds_in(ClassicKind)
