"""The terminal emulator on which the tests read every screen."""

import sys

import pyte


def _seen(cell):
    """The block that a person sees, where its inverse is drawn in reverse video."""
    return (
        {"▄": "▀", " ": "█"}.get(cell.data, cell.data) if cell.reverse and cell.fg != "default" else cell.data
    )


def _untraced(function, *arguments):
    """Coverage measures nothing in the emulator, but would still make it much slower."""
    tracer = sys.gettrace()
    sys.settrace(None)
    try:
        return function(*arguments)
    finally:
        sys.settrace(tracer)


class Emulator(pyte.Screen):
    def __init__(self, columns, rows):
        super().__init__(columns, rows)
        self._stream, self._rows = pyte.ByteStream(self), {}

    def feed(self, data):
        _untraced(self._stream.feed, data)

    def text_of(self, row):
        return "".join([_seen(row[x]) for x in range(self.columns)]).rstrip()

    @property
    def rows(self):
        """Only those that have changed are read again, since that is slow."""
        for y in self.dirty:
            self._rows[y] = _untraced(self.text_of, self.buffer[y])
        self.dirty.clear()
        return [self._rows[y] for y in range(self.lines)]
