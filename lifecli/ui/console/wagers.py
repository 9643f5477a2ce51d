"""Typed lines that open a form, fill it in, or withdraw a wager."""

from collections.abc import Sequence
from dataclasses import replace

from lifecli.engine.questions import PASS, Answer
from lifecli.errors import Refused
from lifecli.language.commands import VERBS, read_answer
from lifecli.session.forms import CANCEL, WITHDRAW, Form, picks_for
from lifecli.session.prompt import Prompt, Stop
from lifecli.ui.console.context import Context
from lifecli.words import is_amount, listed

WITHDRAWING = (WITHDRAW, *CANCEL)
_AFTER_THE_VERB = (WITHDRAW, "cancel", "off", "none", "nothing", "0")


def answer_for(context: Context, name: str, answer: Answer) -> None:
    if context.session.seats[name].computer:
        raise Refused(f"a computer is playing for {name}")
    context.session.answer(name, answer)


def open_form(context: Context, names: Sequence[str], verb: str) -> bool:
    """Begin a form, if a bare `verb` needs one from any of `names`."""
    session, viewpoint = context.session, context.viewpoint
    if (able := _able(context, names, verb)) and session.pace.settings.queues_wagers and not session.vote:
        viewpoint.form = Form(verb, able, viewpoint.position)
    return viewpoint.form is not None


def _able(context: Context, names: Sequence[str], verb: str, staking: bool = False) -> tuple[str, ...]:
    """The people among `names` who could fill in that form now; with `staking`, only one with a stake."""
    session = context.session
    picks = {name: picks_for(session.question_for(name), verb) for name in names if name in session.people}
    return tuple(name for name, each in picks.items() if each and (each.stakes or not staking))


def leaves_form(named: str, verb: str, rest: str) -> bool:
    """Whether a line is a whole command of the game, which is taken in place of the open form."""
    return bool(named) or (verb in VERBS and bool(rest))


def fill_in(context: Context, form: Form, prompt: Prompt, word: str) -> None:
    """Take a line as the next part of a form."""
    filled = None if word in CANCEL else form.take(context.session, word or prompt.default)
    _go_on(context, form, filled)


def _go_on(context: Context, form: Form, filled: Form | Answer | None) -> None:
    """Show the next part of a form, or give its answer. After a refusal, the screen is as it was."""
    viewpoint, before = context.viewpoint, context.viewpoint.form
    if isinstance(filled, Form) and filled.typed and len(filled.names) == 1:
        form, typed = replace(filled, typed=""), filled.typed
        if is_amount(typed):
            filled = form.take(context.session, typed)
        else:
            filled = read_answer(f"{form.verb} {typed}", context.edition, context.names)
    if isinstance(filled, Answer):
        viewpoint.form = None
        try:
            answer_for(context, form.names[0], filled)
        except Refused:
            viewpoint.form = before
            raise
    else:
        viewpoint.form = filled


def _complete(context: Context, speaker: str, names: Sequence[str], word: str) -> bool:
    """Take a wager that lacks its numbers, or the name of someone who can make it, and ask for the rest."""
    verb, _, rest = word.partition(" ")
    able = _able(context, names, verb, staking=True)
    if speaker in able:
        able = (speaker,) if is_amount(rest) else ()
    elif speaker != context.session.match.now.player:
        # Only the player who spins is sure to be typing for somebody else.
        return False
    if not able:
        return False
    if not is_amount(rest):
        # A slip is better heard of before the question of who.
        read_answer(word, context.edition, context.names)
    form = Form(verb, able, context.viewpoint.position, typed=rest)
    _go_on(context, form, form)
    return True


def take(context: Context, prompt: Prompt, named: str, word: str) -> bool:
    """Act on a line that opens a form or withdraws a wager. Returns False if it does neither."""
    session, viewpoint = context.session, context.viewpoint
    names = [named] if named else viewpoint.speakers
    if session.vote or not session.pace.settings.queues_wagers:
        return False
    if prompt.stop is Stop.ROUND and word in ("yes", "y"):
        word = prompt.choices[0].command.rpartition(" ")[2]
    if open_form(context, names, word):
        return True
    if word in VERBS and " on " in VERBS[word].example:
        if word not in context.edition.verbs:
            raise Refused(f'the {context.edition.name} edition has no "{word}"')
        raise Refused(f'"{word}" works only {VERBS[word].when}')
    placed = {
        name: answer for name, answer in session.pace.wagers.items() if name in names and answer != PASS
    }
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
        return _complete(context, named or prompt.name, names, word)
    if len(placed) > 1:
        raise Refused(f"say whose: {listed([f'`{name}: {WITHDRAW}`' for name in placed], 'or')}")
    answer_for(context, next(iter(placed)), PASS)
    return True
