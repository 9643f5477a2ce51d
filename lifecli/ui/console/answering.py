"""Turns what a person types at a prompt into a move in the session."""

import re
from collections.abc import Sequence

from lifecli.engine.chance import WHEEL
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.errors import Malformed, Refused
from lifecli.language.commands import VERBS, read_answer
from lifecli.session import undo
from lifecli.session.awaited import awaited
from lifecli.session.offers import menu_of
from lifecli.session.pace import RUN, WATCH
from lifecli.session.prompt import Action, Prompt, Stop
from lifecli.session.viewpoint import Role
from lifecli.ui.console import wagers
from lifecli.ui.console.context import Context
from lifecli.words import fold, in_words, listed

YES_WORDS = ("yes", "y")
NO_WORDS = ("no", "n", "pass")
_SPIN = ("spin", "roll")
_ENTER = (*_SPIN, "continue")
_CASUAL = {
    **dict.fromkeys(("yeah", "yep", "yup", "sure"), "yes"),
    **dict.fromkeys(("nope", "nah"), "no"),
    **{in_words(number): str(number) for number in range(1, 11)},
}


def plain_words(text: str) -> str:
    """The text folded. A polite or casual yes or no is still one, and so is a number in letters."""
    word = re.sub(r"^(yes|no),?(?: please| thanks| thank you)?[.!]?$", r"\1", fold(text))
    return _CASUAL.get(word, word)


def chosen(choices: Sequence[Action], word: str) -> Action | None:
    """The choice that a word names, by its number or its label."""
    if word.isdecimal() and len(word) < 3:
        return choices[int(word) - 1] if 1 <= int(word) <= len(choices) else None
    return next((choice for choice in choices if fold(choice.label) == word), None)


def numbered(choices: Sequence[Action]) -> str:
    return listed([f"{number} ({choice.label})" for number, choice in enumerate(choices, 1)], "or")


def take(context: Context, prompt: Prompt, named: str, text: str) -> bool:
    """Act on an answer, or raise. Returns False, with nothing done, for words that are no answer at all.

    `named` is the speaker, if the line named one.
    """
    session, word, speaker = context.session, plain_words(text), named or prompt.name
    if prompt.stop is Stop.OVER:
        raise Refused("the game is over")
    if prompt.stop is Stop.LOOKING:
        raise Refused(expected(context, prompt))
    if not speaker and session.people:
        raise Refused("you are only watching; `help` lists what you can do")
    if prompt.stop is Stop.CONSENT and word in YES_WORDS + NO_WORDS:
        undo.vote(session, prompt.name, word in YES_WORDS)
    elif session.vote and session.vote.asker == speaker and word in wagers.WITHDRAWING:
        undo.withdraw(session)
    elif prompt.stop is Stop.LAST_TURNS and word in ("", RUN, WATCH, *YES_WORDS, *NO_WORDS):
        session.pace.last_turns = WATCH if word in (WATCH, *NO_WORDS) else RUN
        session.play_on()
    elif prompt.stop is Stop.SPIN and not prompt.default and re.fullmatch(r"((spin|roll) )?[-+]?\d+", word):
        _type_number(context, prompt, speaker, word.rpartition(" ")[2])
    elif not word or word in _ENTER or (prompt.stop is Stop.WINDOW and word in NO_WORDS and not named):
        _enter(context, prompt, speaker, word)
    elif not wagers.take(context, prompt, named, word):
        return _take_answer(context, prompt, named, text)
    return True


def _take_answer(context: Context, prompt: Prompt, named: str, text: str) -> bool:
    viewpoint, word, speaker = context.viewpoint, plain_words(text), named or prompt.name
    question = context.session.question_for(speaker)
    command = _command_meant(context, question, word, private=not viewpoint.hides) if question else word
    if wagers.open_form(context, [speaker], command):
        return True
    if command not in NO_WORDS and command.partition(" ")[0] not in VERBS:
        return _no_answer(context, prompt, speaker, word)
    if command in NO_WORDS and not question:
        return _no_answer(context, prompt, speaker, word)
    if prompt.stop is Stop.WINDOW and not named:
        raise Refused(f'say who plays it, as in "{speaker}: {command}"')
    if question and question.manner is Manner.SECRET and viewpoint.hides:
        raise Refused("this choice is secret: press Space to make it in private")
    answer = _read(context, question, command)
    if question and speaker == prompt.name:
        if prompt.stop is Stop.QUESTION and answer != PASS and not question.fits(answer):
            raise Refused(f'the question is "{question.text}"; {expected(context, prompt)}')
        if answer == PASS and (prompt.stop in (Stop.SPIN, Stop.CONTINUE) or question.required):
            raise Refused(expected(context, prompt))
    wagers.answer_for(context, speaker, answer)
    return True


def _read(context: Context, question: Question | None, command: str) -> Answer:
    if command in NO_WORDS:
        return PASS
    if command in ("repay", "repay all"):
        # With nothing to repay, any count gets the refusal that says so.
        options = question.options() if question else []
        return next((option for option in options if option.verb == "repay"), Answer("repay", numbers=(1,)))
    return read_answer(command, context.edition, context.names)


def _command_meant(context: Context, question: Question, word: str, private: bool) -> str:
    """The command that a menu's number, a yes, or one telling word stands for; or else the word itself."""
    # A number or a yes counts only where its menu may be shown.
    if question.manner in (Manner.ASIDE, Manner.ROUND) or (question.manner is Manner.CARD and not private):
        return word
    secret, pace = question.manner is Manner.SECRET, context.session.pace.settings
    own = context.viewpoint.viewer == question.player.name
    choices = menu_of(question, private and (secret or own), pace)
    takes = [choice for choice in choices if choice.command != "no"]
    if word in YES_WORDS:
        implied = pace.asks_everything and question.required and question.implied()
        found = [] if secret else takes[:1] if implied else takes
    elif choice := chosen(choices, word):
        found = [choice]
    else:
        options = zip(takes, [] if secret else question.options(), strict=False)
        found = [c for c, o in options if word.replace(" ", "-") == o.word or word == fold(o.target)]
        found = [] if word in VERBS else found
    return fold(found[0].command) if len(found) == 1 else word


def _type_number(context: Context, prompt: Prompt, speaker: str, number: str) -> None:
    if speaker != prompt.name and context.role is not Role.KEYBOARD:
        raise Refused(_waiting_for(context))
    if len(number) > 3 or int(number) not in WHEEL:
        raise Refused(f"the wheel's numbers are {WHEEL[0]} to {WHEEL[-1]}")
    context.session.close_window(prompt.name, int(number))


def _enter(context: Context, prompt: Prompt, speaker: str, word: str) -> None:
    session = context.session
    if prompt.stop is Stop.WAITING or speaker != prompt.name:
        raise Refused(_waiting_for(context))
    if prompt.stop is Stop.CONTINUE and word in ("", "continue"):
        session.play_on()
    elif prompt.default == "spin" or (prompt.stop is Stop.WINDOW and word not in _ENTER):
        session.close_window(speaker)
    elif word and prompt.stop is not Stop.SPIN:
        raise Refused(f'this is not the moment for "{word}"; {expected(context, prompt)}')
    elif prompt.default:
        _take_answer(context, prompt, speaker, prompt.default)
    elif prompt.stop is Stop.SPIN:
        raise Refused(expected(context, prompt))
    else:
        raise Refused(f"this choice matters, so Enter does not make it; {expected(context, prompt)}")


def _no_answer(context: Context, prompt: Prompt, speaker: str, word: str) -> bool:
    if word.partition(" ")[0] in _SPIN and not context.session.match.real_wheel:
        raise Malformed("the wheel picks the number; just press Enter to spin")
    meant = [choice for choice in prompt.choices if len(word) > 2 and fold(choice.label).startswith(word)]
    if len(meant) == 1 and prompt.stop is Stop.QUESTION and speaker == prompt.name:
        return _take_answer(context, prompt, speaker, meant[0].command)
    if word.partition(" ")[0] in (*YES_WORDS, *NO_WORDS, *_SPIN) or word.isdecimal():
        own = speaker == prompt.name
        raise Refused(expected(context, prompt) if own else f"that does not answer for {speaker}")
    return False


def _waiting_for(context: Context) -> str:
    return f"the game is waiting for {listed(each.name for each in awaited(context.session))}"


def expected(context: Context, prompt: Prompt) -> str:
    """What the prompt takes, to end a refusal."""
    hides = context.viewpoint.hides
    if prompt.stop is Stop.WAITING:
        return _waiting_for(context)
    if prompt.stop is Stop.SPIN or (prompt.stop is Stop.ROUND and not prompt.choices):
        return "Enter spins" if prompt.default else "type the number that the wheel shows, from 1 to 10"
    if prompt.stop is Stop.LOOKING:
        return "no card can be played just now, and Enter hides them"
    if prompt.stop is Stop.CONTINUE:
        return "Enter continues"
    if prompt.private and hides and prompt.stop is not Stop.ROUND:
        return (
            "Enter passes, and Space shows the hand" if prompt.default else "press Space to choose in private"
        )
    if prompt.private and prompt.default == "pass":
        cards = [action.command for action in prompt.actions if action.id in VERBS]
        return f"Enter passes, or type {cards[0]}" if cards else "Enter passes"
    if prompt.yes_or_no or prompt.stop is Stop.CONSENT:
        return "answer yes or no"
    if prompt.choices and not prompt.default:
        return f"answer {numbered(prompt.choices)}"
    return "; ".join(prompt.hints())
