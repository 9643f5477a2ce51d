"""Reads the items of a turn's `play`."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.engine.fixes import Fix
from lifecli.engine.questions import Answer, Question
from lifecli.errors import Malformed
from lifecli.language.commands import VERBS, Misshapen, narrowed, read_answer, split_speaker
from lifecli.language.fixes import read_fix
from lifecli.words import fold, quoted

_NUMBER = re.compile(r"[-$]*[0-9][0-9_.]*[km]?")
_JOINING_WORDS = ("on", "and", "all", "none", "back", "k", "m")


class PlayEntry(NamedTuple):
    """One item of a turn's `play`: a spin, a command or a fix."""

    text: str
    spin: int = 0
    player: str = ""
    """Empty for the player whose turn it is."""
    answer: Answer | None = None
    mark: str = ""
    """"!" for a command that must not be accepted, and "!!" for one that must be tried and refused."""
    misshapen: bool = False
    """Its words make no command, so `answer` holds only the verb, and any question refuses it."""
    declines: bool = False
    """It is "pass COMMAND", which declines the question that the command would answer."""
    fix: Fix | None = None

    @property
    def command(self) -> str:
        """The text without its mark and its player."""
        return narrowed(self.text.removeprefix(self.mark), [self.player]).rpartition(":")[2].strip()

    def fits(self, question: Question) -> bool:
        """Whether the command is meant for a question of this sort, whoever is asked."""
        if self.answer is None:
            return False
        return self.answer.verb in question.verbs if self.misshapen else question.fits(self.answer)


def read_entry(text: str, edition: Edition[Any], names: Sequence[str]) -> PlayEntry:
    mark = "!!" if text.startswith("!!") else "!" if text.startswith("!") else ""
    player, command = split_speaker(text.removeprefix(mark), names)
    verb, _, rest = fold(command).partition(" ")
    if verb == "spin":
        if mark or player:
            raise Malformed(f'{quoted(text)}: a spin takes no "!" and no name; write "spin N"')
        if not re.fullmatch("0?[1-9]|10", rest):
            raise Malformed(f"{quoted(text)}: a spin is a number from 1 to 10")
        return PlayEntry(text, spin=int(rest))
    if verb == "fix":
        if mark or player:
            raise Malformed(f'{quoted(text)}: a fix takes no "!", and no name before it')
        return PlayEntry(text, fix=read_fix(rest, edition, names))
    if verb == "pass" and rest.partition(" ")[0] in VERBS and not mark:
        return PlayEntry(text, 0, player, read_answer(rest, edition, names), declines=True)
    if verb in ("pass", "no"):
        raise Malformed(f"{quoted(text)}: to decline a question, leave it out")
    try:
        return PlayEntry(text, 0, player, read_answer(command, edition, names), mark)
    except Malformed as error:
        if mark and (isinstance(error, Misshapen) or _spelled_right(verb, rest, edition, names)):
            return PlayEntry(text, 0, player, Answer(verb), mark, misshapen=True)
        raise


def _spelled_right(verb: str, rest: str, edition: Edition[Any], names: Sequence[str]) -> bool:
    """Whether each word of a command is one that the game knows. A misspelling must not pass as refused."""
    if verb not in VERBS:
        return False
    known = {*_JOINING_WORDS, *(word for name in names for word in _words(fold(name)))}
    for each in [edition, *map(editions.edition_named, editions.NAMES)]:
        known.update(word for words in each.vocabulary.values() for word in words)
    return all(word in known or _NUMBER.fullmatch(word) for word in _words(rest))


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()
