"""Plays the news on a display, a frame at a time. It only decorates: the game has moved, and been saved."""

from collections import deque
from dataclasses import replace
from functools import partial

from lifecli.engine.chance import WHEEL
from lifecli.engine.events import Event, Headline
from lifecli.engine.questions import MOVE
from lifecli.engine.road import LANDINGS
from lifecli.ui.console.narration import Passage
from lifecli.ui.table import sound
from lifecli.ui.table.display import Display, Spin
from lifecli.ui.table.draw.banner import Banner, draw_banner
from lifecli.ui.table.draw.palette import player_text
from lifecli.ui.table.draw.pictures import picture_for
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.draw.wheel import spin_card
from lifecli.ui.table.scene import Scene
from lifecli.ui.table.story import LARGE_SUM, decorated
from lifecli.ui.table.window import Frames
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, bold, line, text_of
from lifecli.words import signed_dollars

_SPIN = (0.04, 0.04, 0.04, 0.05, 0.06, 0.08, 0.11, 0.14)
_SLOW_SPIN = (*[0.05] * 14, *[0.07] * 6, 0.09, 0.11, 0.13, 0.16, 0.2, 0.26, 0.34, 0.45, 0.6, 0.85)
_BLURRED = 4
"""The first frames of a spin, which can pass over several numbers each."""
_STOPPED, _SLOW_STOPPED = 0.2, 1.2
_STEP = 0.04
_MOST_STEPS = 12
_PAYMENT = 0.08
_BEATS, _BEAT = 6, 0.2
_LONGEST_HEADLINE = 17
_RARE = 20
"""A sum is a big moment if only one space in this many pays or charges as much."""


class Animator:
    """Takes passages in the order told, and shows no fact before the frame that reveals it."""

    def __init__(self, display: Display, last_mover: str = "") -> None:
        """`last_mover` took the latest turn that has begun, in a game that is joined midway."""
        self.display = display
        self.queue: deque[Passage] = deque()
        self._movers = {display.scene.turn: last_mover} if last_mover else {}
        self._headlines: set[str] = set()
        self._rested = WHEEL[-1]
        self._road = ""
        self._narrator = Narrator(display.scene.edition, 0, plain=False)
        amounts = sorted(space.amount for space in display.scene.edition.board)
        self._windfall = max(amounts[-1 - len(amounts) // _RARE], LARGE_SUM)
        self._new_turn = self._paid = False

    @property
    def turns_behind(self) -> int:
        return sum(bool(each.event and each.event.kind == "turn") for each in self.queue)

    def frames(self) -> Frames:
        """Until the queue is empty."""
        while self.queue:
            passage = self.queue.popleft()
            if passage.event is None:
                self.display.story.add(passage.lines)
            else:
                yield from self._play(passage, passage.event)

    def settle(self, scene: Scene) -> Frames:
        """Arrive at the game's present scene. A car may have driven up to a fork without any event."""
        display = self.display
        if (mover := scene.player(display.scene.mover)) and scene.turn == display.scene.turn:
            yield from self._drive(mover.name, mover.at)
        # Between turns, the game already counts the next player as the mover.
        if scene.mover and (last := self._movers.get(scene.turn, scene.mover)) != scene.mover:
            scene = replace(scene, mover=last, following=scene.mover)
        display.scene, display.driver = scene.with_changes_of(display.scene), ""

    def rewind(self, scene: Scene) -> None:
        """Jump to an earlier scene, and forget what has been shown of the turn."""
        display = self.display
        display.scene, display.spin, display.banner, display.ahead = scene, Spin(), None, {}
        self._headlines = set()

    def _play(self, passage: Passage, event: Event) -> Frames:
        display = self.display
        if event.kind == "turn":
            self.rewind(replace(display.scene, mover=event.player, turn=event.number, following=""))
            self._movers[event.number], display.driver, self._new_turn = event.player, "", True
            if mover := display.scene.player(event.player):
                display.story.margin = player_text(mover.color)
        elif self._new_turn and (event.kind == "spin" or event.gain):
            # Until now, the changes of the turn before have stayed in view.
            display.scene, self._new_turn = display.scene.with_changes_of(None), False
        if event.kind == "spin" and display.scene.turn:
            yield from self._spin(event, watched=passage.shows_wheel)
        elif event.kind == "road":
            self._road = event.what
        setback = self._setback(event)
        if setback:
            yield from self._show_setback(event.player, setback)
        if event.space and not event.gain:
            # The news of a setback stays up while the car is carried back.
            yield from self._drive(event.player, event.space, keeps_banner=bool(setback))
        if event.kind in LANDINGS and event.player == display.spin.player:
            display.spin = display.spin._replace(landed=event.space)
        display.scene = display.scene.after(event)
        headline = self._headline(event)
        display.story.add(decorated(passage.lines, event, headline, display.scene))
        if headline and headline.mood == "joy":
            display.tune = sound.WEDDING
        elif event.gain and not self._paid:
            display.tune = sound.GAIN if event.gain > 0 else sound.LOSS
        if headline:
            yield from self._show_headline(headline, event)
        elif event.gain and not self._paid:
            yield _PAYMENT
        self._paid = bool(event.gain)

    def _spin(self, event: Event, watched: bool) -> Frames:
        """Turn the wheel. Every spin takes equally long, so that only the wheel shows where it will stop."""
        display = self.display
        stakes = display.banner if display.banner and display.banner.mood == "suspense" else None
        spin = Spin(event.player, display.scene.edition.purposes.get(event.what, ""))
        display.banner, display.driver = None, ""
        display.ahead = display.ahead if event.what == MOVE else {}
        delays = (_SLOW_SPIN if stakes else _SPIN) if watched else ()
        display.tune = sound.WHEEL if watched else display.tune
        start = WHEEL.index(self._rested)
        extra = (WHEEL.index(event.number) - start - len(delays)) % len(WHEEL)
        for step, seconds in enumerate(delays):
            passed = step + extra * min(step, _BLURRED) // _BLURRED
            display.spin = spin._replace(number=WHEEL[(start + passed) % len(WHEEL)])
            display.cover = stakes and partial(_decisive_spin, stakes, display.spin)
            yield seconds
        display.spin, self._rested = spin._replace(number=event.number, stopped=True), event.number
        if watched:
            display.cover = stakes and partial(_decisive_spin, stakes, display.spin)
            yield _SLOW_STOPPED if stakes else _STOPPED
        display.cover, display.ahead = None, {}

    def _drive(self, name: str, end: str, keeps_banner: bool = False) -> Frames:
        display = self.display
        player = display.scene.player(name)
        if player is None or player.at == end:
            return
        display.driver = name
        if name == display.scene.mover and not keeps_banner:
            display.banner = None
        path = route_of(display.scene.edition.board).path(player.at, end, self._road)
        # A long way, such as back to the start, is driven several spaces at a time.
        stride = -(-len(path) // _MOST_STEPS)
        for space in path[::-stride][::-1]:
            display.scene = display.scene.changed(name, at=space)
            yield _STEP

    def _setback(self, event: Event) -> str:
        """The harm, other than money, that the mover's landing does with this event; empty if none."""
        spin, board = self.display.spin, self.display.scene.edition.board
        if event.player != spin.player or spin.landed not in board.spaces:
            return ""
        return self._narrator.setback(event) or self._narrator.harm(board[spin.landed], event)

    def _show_setback(self, name: str, harm: str) -> Frames:
        display = self.display
        # What was paid on the way must not show as the turn's result.
        display.scene = display.scene.changed(name, change=0)
        space = display.scene.edition.board[display.spin.landed].name
        headline = space if len(space) <= _LONGEST_HEADLINE else "Oh no!"
        yield from self._show_banner(Banner(headline, f"{name}: {harm}!", "ruin"))

    def _headline(self, event: Event) -> Headline | None:
        telling = self.display.scene.edition.tellings.get(event.kind)
        if telling is None:
            return None
        if picture_for(self._narrator.edition, event):
            title = self._narrator.edition.label(event.what)
            return Headline(title if len(title) <= _LONGEST_HEADLINE else "Congratulations", "fortune")
        # What is paid before the spin, as for college, was chosen and is no surprise.
        surprise = abs(event.gain) >= self._windfall and self.display.spin.number and not telling.routine
        if telling.headline or not surprise or self.display.banner:
            return telling.headline
        return Headline(signed_dollars(event.gain), "fortune" if event.gain > 0 else "ruin")

    def _show_headline(self, headline: Headline, event: Event) -> Frames:
        # The story tells the rest, except where a decisive spin is about to cover it.
        told = text_of(self._narrator.sentence(event)) if headline.mood == "suspense" else event.player
        picture = picture_for(self._narrator.edition, event)
        yield from self._show_banner(Banner(headline.text, told, headline.mood, picture=picture))

    def _show_banner(self, banner: Banner) -> Frames:
        """Once a turn for each headline."""
        if banner.headline in self._headlines:
            return
        self._headlines.add(banner.headline)
        for beat in range(_BEATS):
            self.display.banner = banner._replace(beat=beat)
            yield _BEAT


def _decisive_spin(stakes: Banner, spin: Spin, width: int, height: int, rich: bool) -> list[Line]:
    """The whole window, for a spin on which everything hangs."""
    top = draw_banner(stakes._replace(beat=0), width, min(7, height // 3), rich)
    rows = height - len(top)
    caption = [line(bold(spin.player), f" spins {spin.purpose}")]
    return [
        *top,
        *spin_card(spin.number, spin.stopped, caption, min(rows - 1, width // 5), width, rows, rich),
    ]
