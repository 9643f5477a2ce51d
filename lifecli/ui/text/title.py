"""The game's name, for the top of set-up."""

from lifecli.ui.text.styled import Line, bold, dim, line

# Each letter is five rows tall, and is cut out of a block of its own colour.
_LETTERS = {
    "logo-1": ("██    ", "██    ", "██    ", "██    ", "██████"),
    "logo-2": ("  ██  ", "  ██  ", "  ██  ", "  ██  ", "  ██  "),
    "logo-3": ("██████", "██    ", "████  ", "██    ", "██    "),
    "logo-4": ("██████", "██    ", "████  ", "██    ", "██████"),
}
_ROAD = (("yellow", "●"), ("yellow", "●"), ("red", "■"), ("yellow", "●"), ("gold", "◆"), ("blue", "○"))
_WIDEST = 79
SMALL_TITLE_ROWS = 4


def title(width: int, height: int, painted: bool) -> list[Line]:
    """As large a title as there is room for. `painted` says that the terminal has colours and blocks."""
    road = line(" ", *_road(min(width, _WIDEST) - 2))
    if painted and width > 44 and height >= 12:
        blocks = [
            line(" ", *(line((style, f"  {glyph[y]}  "), " ") for style, glyph in _LETTERS.items()))
            for y in range(5)
        ]
        edge = line(" ", *(line((style, " " * 10), " ") for style in _LETTERS))
        return [[], line(" ", bold("THE GAME OF")), edge, *blocks, edge, [], road, []]
    if height >= SMALL_TITLE_ROWS:
        letters = [(style, f" {letter} ") for style, letter in zip(_LETTERS, "LIFE", strict=True)]
        name = line(bold("The Game of "), *letters) if painted else line(bold("The Game of Life"))
        return [[], line(" ", name), road, []]
    return []


def _road(width: int) -> list[Line]:
    return [line(dim("──"), _ROAD[n % len(_ROAD)], dim("─")) for n in range(width // 4)]
