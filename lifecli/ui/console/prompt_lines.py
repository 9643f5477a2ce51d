"""A prompt as lines of text, for the screens that scroll and for the handoff."""

from collections.abc import Sequence

from lifecli.engine.questions import Manner
from lifecli.session.menus import menu_of
from lifecli.session.prompt import Choice, Prompt
from lifecli.ui.console.context import Context
from lifecli.ui.table.draw.forks import fork
from lifecli.ui.text import status
from lifecli.ui.text.ahead import spins_ahead
from lifecli.ui.text.menus import menu
from lifecli.ui.text.styled import DOT, Line, bold, dim, flowed, line


def preamble(context: Context, prompt: Prompt) -> list[Line]:
    """What stands above the line that is typed on."""
    text = [line(bold(prompt.text))] if prompt.text else []
    if prompt.roads:
        return [*text, *fork(context.narrator, prompt.choices, prompt.roads)]
    if prompt.ahead:
        view = context.viewpoint.view()
        facts = status.facts(context.edition, view, view.players[view.mover])
        summary = (
            [line("; ".join(facts))] if context.plain else flowed(map(line, facts), context.width - 1, DOT)
        )
        return [*summary, *spins_ahead(context.narrator, prompt.ahead), *text]
    return [*text, *menu(prompt.choices, context.width, context.plain)]


def behind_handoff(context: Context, name: str) -> list[Line]:
    """A player's hand, and what it allows if a card is being asked for."""
    screen, session = context.viewpoint, context.session
    lines = status.hand(context.edition, screen.view(name))
    question = screen.private_question(name)
    if question is None or name == screen.viewer:
        return lines
    if screen.form:
        form = screen.form.prompt(session, private=True)
        return [*lines, [], line(bold(form.text)), line(dim(DOT.join(_without_enter(form))))]
    if question.manner is Manner.ROUND and session.pace.scripted:
        choices = [line("  ", str(example)) for example in question.legal()]
        choices.append(line(dim("  or any other amount and numbers; or no")))
    else:
        choices = menu(menu_of(question, True, session.pace.scripted), context.width, context.plain)
    return [*lines, [], line(bold(question.text)), *choices]


def private_choices(context: Context, name: str) -> Sequence[Choice]:
    """The numbered menu that `behind_handoff` shows, if it shows one."""
    question, scripted = context.viewpoint.private_question(name), context.session.pace.scripted
    if question is None or context.viewpoint.form or (question.manner is Manner.ROUND and scripted):
        return ()
    return menu_of(question, True, scripted)


def _without_enter(prompt: Prompt) -> tuple[str, ...]:
    """Behind the handoff, Enter alone always hides the screen."""
    return prompt.keys[1:] if prompt.default else prompt.keys
