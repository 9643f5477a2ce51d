"""The expert."""

from lifecli.editions.classic.steady import ClassicSteady

STRATEGY = ClassicSteady()
