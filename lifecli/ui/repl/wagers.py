"""Typed lines that open a form, fill it in, or withdraw a wager."""

from collections.abc import Sequence

from lifecli.engine.questions import PASS, Answer
from lifecli.errors import Refused
from lifecli.language.commands import VERBS
from lifecli.session.awaited import Stop
from lifecli.session.forms import CANCEL, WITHDRAW, Form, picks_for
from lifecli.session.prompt import Prompt
from lifecli.ui.repl.context import Context
from lifecli.words import listed

WITHDRAWING = (WITHDRAW, *CANCEL)
_AFTER_THE_VERB = (WITHDRAW, "cancel", "off", "none", "nothing", "0")


def answer_for(context: Context, name: str, answer: Answer) -> None:
    if context.table.seats[name].computer:
        raise Refused(f"a computer is playing for {name}")
    context.table.answer(name, answer)


def open_form(context: Context, names: Sequence[str], verb: str) -> bool:
    """Begin a form, if a bare `verb` needs one from any of `names`. A script has none, to keep its order."""
    table, screen = context.table, context.viewpoint
    able = [name for name in names if name in table.people and picks_for(table.question_for(name), verb)]
    if able and not (table.pace.scripted or table.vote):
        screen.form = Form(verb, tuple(able), screen.position)
    return screen.form is not None


def leaves_form(named: str, verb: str, rest: str) -> bool:
    """Whether a line is a whole command of the game, which is taken in place of the open form."""
    return bool(named) or (verb in VERBS and bool(rest))


def fill_in(context: Context, form: Form, prompt: Prompt, word: str) -> None:
    """Take a line as the next part of a form."""
    screen = context.viewpoint
    filled = None if word in CANCEL else form.take(context.table, word or prompt.default)
    if isinstance(filled, Answer):
        screen.form = None
        try:
            answer_for(context, form.names[0], filled)
        except Refused:
            screen.form = form
            raise
    else:
        screen.form = filled


def take(context: Context, prompt: Prompt, named: str, word: str) -> bool:
    """Act on a line that opens a form or withdraws a wager. Returns False if it does neither."""
    table, screen = context.table, context.viewpoint
    names = [named] if named else screen.speakers
    if table.pace.scripted or table.vote:
        return False
    if prompt.stop is Stop.ROUND and word in ("yes", "y"):
        word = prompt.choices[0].command.rpartition(" ")[2]
    if open_form(context, names, word):
        return True
    placed = {name: answer for name, answer in table.pace.noted.items() if name in names and answer != PASS}
    phrases = {
        phrase
        for answer in placed.values()
        for other in _AFTER_THE_VERB
        for phrase in (f"{answer.verb} {other}", f"{other} {answer.verb}", f"no {answer.verb}")
    }
    # At a round's prompt a bare "no" is the next player's answer.
    alone = WITHDRAWING if named or prompt.stop is not Stop.ROUND else (WITHDRAW, "cancel")
    if word in (WITHDRAW, "cancel") and not placed:
        raise Refused("there is no open wager to withdraw")
    if not placed or word not in (*phrases, *alone):
        return False
    if len(placed) > 1:
        raise Refused(f"say whose: {listed([f'`{name}: {WITHDRAW}`' for name in placed], 'or')}")
    answer_for(context, next(iter(placed)), PASS)
    return True
