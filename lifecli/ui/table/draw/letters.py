"""Large letters, three rows tall, for the wheel's number and for banners."""

# Five rows of pixels for each character, but six for the dollar sign.
_PIXELS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .##.",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "$": ".#. ### ##. .## ### .#.",
    "+": "... .#. ### .#. ...",
    "-": "... ... ### ... ...",
    ",": ". . . # #",
    "'": "# # . . .",
    "!": "# # # . #",
    "?": "##. ..# .#. ... .#.",
    " ": ". . . . .",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def large(text: str, width: int, scale: int = 1) -> list[str] | None:
    """Text in three rows, or five at a `scale` of 2. None if a character is missing or it does not fit."""
    text = text.upper()
    if not text or any(character not in _PIXELS for character in text):
        return None
    glyphs = [_PIXELS[character].split() for character in text]
    tall = max(map(len, glyphs))
    glyphs = [["." * len(glyph[0])] * (tall - len(glyph)) + glyph for glyph in glyphs]
    pixels = [".".join(row) for row in zip(*glyphs, strict=True)]
    pixels = ["".join(pixel * scale for pixel in row) for row in pixels for _ in range(scale)]
    pixels = ["." * len(pixels[0])] * (len(pixels) % 2) + pixels
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    rows = ["".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    return rows if len(rows[0]) <= width else None
