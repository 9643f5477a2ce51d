"""Sits at a table without a terminal: sets a game up, types lines, and reads what would be shown."""

from functools import cache
from itertools import count

from lifecli.cli.starting import new_session, session_after
from lifecli.editions import edition_named
from lifecli.engine.chance import Wheel
from lifecli.engine.questions import Manner
from lifecli.files.reader import parse_toml
from lifecli.saves.autosave import Autosave
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.seats import read_seats
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context
from lifecli.ui.console.queries import hand_lines
from lifecli.ui.line_mode import NewsPrinter
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import text_of

# Ann wins the lottery on a 1. Only Bob's hand holds the word "exemption".
LOTTERY = """players = [
  { name = "Ann", at = "father-in-law", cards = [] },
  { name = "Bob", at = "cats", cards = ["exemption", "collect"] },
  { name = "Cy", at = "twins", cards = [] },
]"""


@cache
def seed_for(*spins):
    """A seed whose wheel begins with these numbers."""
    for seed in count():
        wheel = Wheel(seed)
        if all(wheel.number(index) == number for index, number in enumerate(spins)):
            return seed
    raise AssertionError


def two_players(ann, bob='at = "europe"', edition="classic"):
    """A set-up for Ann and Bob, from each one's keys."""
    return f'edition = "{edition}"\nplayers = [{{ name = "Ann", {ann} }}, {{ name = "Bob", {bob} }}]'


def nowhere(size=(80, 24), plain=False):
    """An output that only has a size."""
    return Output(lambda text: None, lambda: size, plain=plain)


class Seated:
    def __init__(self, session, size=(80, 24), plain=False, tips=False, fast=False, pace="script"):
        self.session = session
        session.tips, session.pace.fast, session.pace.name = tips, fast, pace
        self.context = Context(session, nowhere(size, plain), autosave=Autosave(session))
        self.console = Console(self.context)
        self.news = NewsPrinter(self.console).lines
        session.open()
        self.lines = self.news()
        """What the last line typed brought up, styles and all."""

    @classmethod
    def at(cls, scenario, *spins, computers=(), **how):
        run = Run(read_scenario(parse_toml(scenario, "scenario"))).finish()
        assert run.failure is None
        return cls(session_after(run, computers, seed_for(*spins)), **how)

    @classmethod
    def new(cls, *players, edition="classic", seed=1, real_wheel=False, **how):
        return cls(new_session(edition_named(edition), read_seats(players), seed, real_wheel), **how)

    def in_private(self, name, text=None):
        """The reply to a line typed behind the handoff; without one, the prompt there."""
        viewpoint = self.context.viewpoint
        viewpoint.looking = name
        reply = self.console.prompt() if text is None else self.console.handle(text)
        viewpoint.looking = ""
        return reply

    @property
    def shown(self):
        return "\n".join(map(text_of, self.lines))

    def type(self, *texts):
        """Returns what the lines brought up. None of them may be refused."""
        self.lines = []
        for text in texts:
            self.reply = self.console.handle(text)
            assert not self.reply.refused, text_of(self.reply.lines[0])
            hand = hand_lines(self.context, self.reply.owner) if self.reply.owner else []
            self.lines += hand + self.reply.lines + self.news()
        return self.shown

    def refuse(self, text):
        """Returns why the line was refused, having checked that it changed nothing."""
        before = self.console.moment, len(self.session.match.now.taken), repr(self.session.match.state)
        reply = self.console.handle(text)
        assert reply.refused
        assert (
            self.console.moment,
            len(self.session.match.now.taken),
            repr(self.session.match.state),
        ) == before
        assert self.news() == []
        return text_of(reply.lines[0])

    @property
    def prompt(self):
        return self.console.prompt().name, self.console.prompt().stop

    @property
    def question(self):
        return self.context.viewpoint.awaited.question

    def player(self, name):
        return self.session.match.state.player(name)

    def usual_answer(self):
        """Enter wherever it will do, and otherwise the first choice."""
        prompt = self.console.prompt()
        return "" if prompt.default else "1 2" if "two" in prompt.text and prompt.kind == "numbers" else "1"

    def play_out(self):
        """Returns the number of prompts that it took."""
        for prompts in count():
            if self.console.over:
                return prompts
            question = self.question
            if question and question.manner is Manner.SECRET and self.context.viewpoint.hides:
                assert not self.in_private(question.player.name, "1").lines
            else:
                self.type(self.usual_answer())
        raise AssertionError
