"""An edition's own board is checked as it is read. Variants reach the other checks."""

import pytest

from lifecli.editions import edition_named
from lifecli.engine.board_reader import read_board
from lifecli.errors import FileError
from lifecli.variants import folder_of

BOARD = (folder_of("classic") / "board.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ('kind = "spin_again"', 'kind = "spin_agan"', 'did you mean "spin_again"?', 17),
        ('name = "A slow start"\n', "", 'slow-start: "name" is missing', 13),
        ('next = "lion"\n', "", "slow-start: the road breaks off here", 13),
        ('next = "business"', 'next = "lion"', "mail-course: the road loops: it leads back to lion", 37),
        ('id = "lion"', 'id = "start"', 'two spaces have the id "start"', 21),
    ],
)
def test_a_faulty_board_is_refused_with_its_line(write, old, new, cause, line):
    with pytest.raises(FileError) as raised:
        read_board(write("board.toml", BOARD.replace(old, new)), type(edition_named("classic")))
    assert (cause in raised.value.reason, raised.value.line) == (True, line)
