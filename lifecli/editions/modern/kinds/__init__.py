"""The modern kinds of space. A subclass of `ModernKind` with a `name`, in one of these modules, is a kind."""

from lifecli.editions.kinds import kinds_of
from lifecli.editions.modern.kinds import life, money, road
from lifecli.editions.modern.kinds.base import ON_LANDING, ModernKind

__all__ = ["KINDS", "life", "money", "road"]

KINDS = kinds_of(ModernKind, ON_LANDING)
