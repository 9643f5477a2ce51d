"""The modern kinds of space. A subclass of `ModernKind` with a `name`, in one of these modules, is a kind."""

from lifecli.editions.modern.kinds import life, money, road
from lifecli.editions.modern.kinds.base import ModernKind
from lifecli.engine.kinds import kinds_in

__all__ = ["KINDS", "life", "money", "road"]

KINDS = kinds_in(ModernKind)
