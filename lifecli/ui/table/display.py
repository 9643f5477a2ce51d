"""What one live table is showing, apart from the size of its window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lifecli.session.ahead import Outlook
from lifecli.session.prompt import Action, Notice, Prompt
from lifecli.ui.table.draw.banner import Banner
from lifecli.ui.table.scene import Scene
from lifecli.ui.table.sound import Tune
from lifecli.ui.table.story import Story
from lifecli.ui.text.ahead import Extreme
from lifecli.ui.text.styled import Line

Picture = Callable[[int, int, bool], list[Line]]
"""Draws something in a given width and height, with or without painted backgrounds."""


class Spin(NamedTuple):
    """The wheel as it is shown."""

    player: str = ""
    purpose: str = ""
    number: int = 0
    """The number that is lit; 0 before the turn's first spin."""
    stopped: bool = False
    landed: str = ""
    """The space where the car has since come to rest."""


@dataclass
class Pager:
    """Lines that fill the window, to be scrolled and dismissed."""

    title: str
    lines: list[Line]
    top: int = 0
    """The first row in view. -1 stands for the last page, until it is first drawn."""
    closes_at_end: bool = False
    """Whether scrolling past the last row goes back to the table."""
    last_top: int = 0
    page: int = 1
    """`last_top` and `page` are those of the latest drawing."""
    rows: dict[int, list[Line]] = field(default_factory=dict)
    """The lines as they were wrapped for a width."""


@dataclass
class Display:
    """The application and the animations change this, and `layout.compose` draws it."""

    scene: Scene
    title: str = ""
    """For the right of the header, after the edition's name."""
    story: Story = field(default_factory=Story)
    prompt: Prompt | None = None
    """None while an animation plays."""
    preface: list[Line] = field(default_factory=list)
    """Above the question: the goal of a new game, or what has happened since this player's last turn."""
    ahead: Mapping[int, list[Outlook]] = field(default_factory=dict)
    """What each number would do. It outlasts its prompt, until the car sets off."""
    hand: str = ""
    """The viewer's cards, if they may stay in view."""
    chosen: int | None = None
    """The choice that the arrow keys have reached."""
    marked: Action | None = None
    """That choice, or the pick or the button that they have reached."""
    spin: Spin = field(default_factory=Spin)
    extremes: tuple[Mapping[int, list[Outlook]], list[Extreme]] | None = None
    """The best and worst landings, after the `ahead` that they were worked out for."""
    banner: Banner | None = None
    """The turn's latest big moment. It stays until the wheel or a question needs its place."""
    cover: Picture | None = None
    """A decisive spin or the count, in place of the whole table."""
    driver: str = ""
    """The car that a small window follows, if not that of the player whose turn it is."""
    first_column: int = 0
    pitch: int = 6
    """Where a small window's stretch of road begins, and a space's width. They change only when they must."""
    cursor: str = ""
    """The space that is being inspected."""
    inspected: list[Line] = field(default_factory=list)
    pager: Pager | None = None
    remark: list[Line] = field(default_factory=list)
    """A refusal or the completions, just above the prompt."""
    tune: Tune | None = None
    """What is to sound as the next frame is drawn. Of an animation that is skipped, only the last does."""
    talk: Sequence[Notice] = ()
    """Online, what has been said."""
    warning: str = ""
    """Stays in the header."""
