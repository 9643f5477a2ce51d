"""The expert."""

from lifecli.editions.modern.steady import ModernSteady

STRATEGY = ModernSteady()
