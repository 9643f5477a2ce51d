"""Finds the example scenarios: inside a wheel, or beside the package in a checkout."""

from pathlib import Path


def bundled(relative: str) -> Path:
    package = Path(__file__).parent
    packaged = package / "_bundled" / relative
    return packaged if packaged.exists() else package.parent / relative
