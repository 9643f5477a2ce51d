"""The classic kinds of space. A subclass of `ClassicKind` with a `name`, in these modules, is a kind."""

from lifecli.editions.classic.kinds import life, money, road
from lifecli.editions.classic.kinds.base import ON_LANDING, ClassicKind
from lifecli.editions.kinds import kinds_of

__all__ = ["KINDS", "life", "money", "road"]

KINDS = kinds_of(ClassicKind, ON_LANDING)
