"""Games played at a console in this process, by typed lines or at random."""

import random
from functools import cache

from click.testing import CliRunner

from at_table import nowhere
from lifecli.cli import main, starting
from lifecli.cli.options import TableOptions, chosen_edition
from lifecli.engine.chance import Wheel
from lifecli.engine.questions import PASS
from lifecli.files.reader import parse_toml
from lifecli.saves.autosave import Autosave
from lifecli.saves.format import encode
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.prompt import Stop
from lifecli.session.seats import read_seats
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context
from lifecli.ui.line_mode import NewsPrinter
from lifecli.ui.text.styled import text_of

GAME = "0123456789abcdef"


def lifecli(*args, typing=()):
    typed = "".join(f"{text}\n" for text in typing)
    return CliRunner().invoke(main, list(map(str, args)), input=typed, catch_exceptions=False)


class Evening:
    def __init__(self, autosave):
        self.autosave, self.session, self.match = autosave, autosave.session, autosave.session.match
        self.console = Console(Context(self.session, nowhere(plain=True), autosave=autosave))
        self._printer = NewsPrinter(self.console)

    @classmethod
    def at(cls, session, path=None, fast=False):
        starting.set_pace(session, TableOptions(fast=fast, tips=False), piped=True)
        evening = cls(starting.keep(session, path, no_save=path is None))
        session.open()
        return evening

    @classmethod
    def new(cls, edition="classic", players="Ann Bob", seed=0, path=None, fast=False, rules=(), variant=None):
        game = chosen_edition(edition, variant, rules)
        return cls.at(starting.new_session(game, read_seats(players.split()), seed), path, fast)

    @classmethod
    def after(cls, scenario, spins=(), computers="", path=None, fast=False):
        """Plays on from a scenario's text, under the first seed whose wheel gives `spins` next."""
        run = Run(read_scenario(parse_toml(scenario, "scenario"))).finish()
        assert run.failure is None
        seed = seed_for(tuple(spins), run.state.spins)
        return cls.at(starting.session_after(run, computers.split(), seed), path, fast)

    @classmethod
    def resume(cls, path):
        evening = cls(Autosave.resume(path))
        evening.session.advance()
        return evening

    def reopened(self):
        self.autosave.close()
        return Evening.resume(self.autosave.path)

    def saved_in(self, path):
        path.write_bytes(encode(self.session, GAME))
        return path

    @property
    def prompt(self):
        return self.console.viewpoint.awaited

    def player(self, name):
        return self.match.state.player(name)

    def type(self, *lines):
        for text in lines:
            reply = self.console.handle(text)
            assert not reply.refused, f"{text!r}: {text_of(reply.lines[0])}"
        return self

    def refusal(self, text):
        reply = self.console.handle(text)
        assert reply.refused, f"{text!r} was accepted"
        return text_of(reply.lines[0])

    def news(self):
        return "\n".join(text_of(line) for line in self._printer.lines())

    def standing(self):
        """Where the game stands, by value."""
        prompt, match = self.prompt, self.match
        asked = [(question.player.name, question.text) for question in match.game.questions]
        steps = [taken.step for taken in match.now.taken]
        return prompt.stop, prompt.name, asked, repr(match.state.copy()), steps, list(match.now.events)

    def moment(self):
        """That, and all else that a save must bring back."""
        session = self.session
        return (
            self.standing(),
            repr((session.pace, session.seats)),
            self.match.seen,
            list(self.match.now.taken),
        )

    def history(self):
        return [(repr(turn.before), turn.taken, turn.events) for turn in self.match.turns]

    def at_random(self, seed, undoing=False):
        """Plays to the end, and yields each line once it has been accepted."""
        luck = random.Random(seed)
        while not self.console.over:
            text = self._random_line(luck, undoing)
            if not self.console.handle(text).refused:
                yield text

    def _random_line(self, luck, undoing):
        prompt, name = self.prompt, luck.choice(self.session.people)
        if prompt.stop is Stop.CONSENT:
            return luck.choice(["yes", "yes", "no"])
        if prompt.stop is Stop.SPIN and self.match.real_wheel:
            return str(luck.randint(1, 10))
        if luck.random() < 0.06:
            orders = ["wait", "always pass below 20k", "always ask", *["undo"] * 2 * undoing]
            return f"{name}: {luck.choice(orders)}"
        if prompt.stop is Stop.QUESTION:
            name = prompt.name
        elif luck.random() < 0.6:
            return ""
        question = self.session.question_for(name)
        return f"{name}: {question.sample(luck.getrandbits(64)) if question else PASS}"


@cache
def seed_for(spins, so_far):
    for seed in range(100_000):
        wheel = Wheel(seed)
        if all(wheel.number(so_far + index) == number for index, number in enumerate(spins)):
            return seed
    raise AssertionError(f"no seed gives {spins}")


@cache
def finished(edition, players="Ann Bob cpu:Cy:random", seed=0):
    """A whole game, shared between tests: look, and do not touch."""
    evening = Evening.new(edition, players, seed)
    for _ in evening.at_random(seed):
        pass
    return evening


def midway(edition, lines=40, path=None):
    """A game left in the middle of a turn."""
    evening = Evening.new(edition, "Ann Bob cpu:Cy:random", path=path)
    for count, _ in enumerate(evening.at_random(0)):
        if count >= lines and evening.match.state.spins > evening.match.now.before.spins:
            return evening
    raise AssertionError("the game ended first")
