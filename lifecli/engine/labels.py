"""Ids in English."""


def title_of(name: str) -> str:
    """An id as a menu shows it: "computer-designer" becomes "Computer designer"."""
    return name.replace("-", " ").replace("_", " ").capitalize()
