"""Turns what a person types at a prompt into a move at the table."""

import re

from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.errors import Malformed, Refused
from lifecli.language.commands import VERBS, read_answer
from lifecli.session import undo
from lifecli.session.prompts import Stop, awaited
from lifecli.ui.render.menus import menu_of
from lifecli.ui.repl.context import Context
from lifecli.words import fold, listed

YES = ("yes", "y")
NO = ("no", "n", "pass")
ENTER = ("spin", "roll", "continue")


def take(context: Context, speaker: str, text: str) -> bool:
    """Act on an answer, or raise. Returns False, with nothing done, for words that are no answer at all."""
    prompt, word = context.prompt, _plain_words(text)
    if prompt.stop is Stop.OVER:
        raise Refused("the game is over")
    if not speaker:
        raise Refused("you are only watching; `help` lists what the host can do")
    if prompt.stop is Stop.CONSENT and word in YES + NO:
        undo.vote(context.table, prompt.name, word in YES)
    elif not word or word in ENTER:
        _enter(context, speaker, word)
    else:
        question = context.table.question_for(speaker)
        answer = _shorthand(question, word, private=not context.hides) if question else None
        if answer is None and word.partition(" ")[0] not in VERBS:
            return _no_answer(context, speaker, word)
        if question and question.manner is Manner.SECRET and context.hides:
            raise Refused("this choice is secret: press Space to make it in private")
        answer = answer or read_answer(text, context.edition, context.names)
        if question and question is prompt.question and prompt.stop is Stop.QUESTION:
            _check_fit(context, question, answer)
        _answer(context, speaker, answer)
    return True


def take_private(context: Context, question: Question, text: str) -> bool:
    """The same, for a line typed behind the handoff."""
    word = _plain_words(text)
    answer = _shorthand(question, word, private=True)
    if answer is None and word.partition(" ")[0] not in VERBS:
        return False
    _answer(context, question.player.name, answer or read_answer(text, context.edition, context.names))
    return True


def _plain_words(text: str) -> str:
    """A polite yes or no is still one."""
    return re.sub(r"^(yes|no),?(?: please| thanks| thank you)?[.!]?$", r"\1", fold(text))


def _check_fit(context: Context, question: Question, answer: Answer) -> None:
    if answer != PASS and not question.fits(answer):
        raise Refused(f'the question is "{question.text}"; {_expected(context)}')


def _answer(context: Context, speaker: str, answer: Answer) -> None:
    if context.table.seats[speaker].computer:
        raise Refused(f"a computer is playing for {speaker}")
    if (
        answer == PASS
        and context.prompt.stop in (Stop.SPIN, Stop.CONTINUE)
        and speaker == context.prompt.name
    ):
        raise Refused(_expected(context))
    context.table.answer(speaker, answer)


def _enter(context: Context, speaker: str, word: str) -> None:
    prompt = context.prompt
    question = prompt.question
    if prompt.stop is Stop.WAITING or speaker != prompt.name:
        raise Refused(_waiting_for(context))
    if prompt.stop is Stop.CONTINUE and word in ("", "continue"):
        context.table.carry_on()
    elif prompt.stop in (Stop.SPIN, Stop.ROUND):
        context.table.close_window(speaker)
    elif word:
        raise Refused(f'this is not the moment for "{word}"; {_expected(context)}')
    elif question and question.manner in (Manner.CARD, Manner.ASIDE, Manner.ROUND):
        context.table.answer(speaker, PASS)
    elif question and question.manner is Manner.CHOICE and len(options := menu_of(question)) == 1:
        context.table.answer(speaker, options[0])
    else:
        raise Refused(f"this choice matters, so Enter does not make it; {_expected(context)}")


def _shorthand(question: Question, word: str, private: bool) -> Answer | None:
    """No, yes, a menu's number, or the one word that tells an option from the others."""
    if word in NO:
        return PASS
    if word in ("repay", "repay all"):
        return next((option for option in question.options() if option.verb == "repay"), None)
    # A number or a yes counts only where its menu has been shown.
    if question.manner in (Manner.ASIDE, Manner.ROUND) or (question.manner is Manner.CARD and not private):
        return None
    secret = question.manner is Manner.SECRET
    options = menu_of(question, private and secret)
    if word.isdecimal() and len(word) < 3:
        return options[int(word) - 1] if 1 <= int(word) <= len(options) else None
    chosen = [option for option in options if option != PASS]
    if word in YES:
        return chosen[0] if len(chosen) == 1 and not secret else None
    chosen = [o for o in chosen if word.replace(" ", "-") == o.word or word == fold(o.target)]
    return chosen[0] if len(chosen) == 1 and word not in VERBS else None


def _no_answer(context: Context, speaker: str, word: str) -> bool:
    if word.startswith("spin "):
        raise Malformed("the wheel picks the number; just press Enter to spin")
    if word.partition(" ")[0] in YES + NO or word.isdecimal():
        raise Refused(
            _expected(context) if speaker == context.prompt.name else f"that does not answer for {speaker}"
        )
    return False


def _waiting_for(context: Context) -> str:
    return f"the game is waiting for {listed(each.name for each in awaited(context.table))}"


def _expected(context: Context) -> str:
    prompt = context.prompt
    question = prompt.question
    if prompt.stop is Stop.CONSENT:
        return "answer yes or no"
    if prompt.stop is Stop.WAITING:
        return _waiting_for(context)
    if prompt.stop is not Stop.QUESTION or question is None:
        return "Enter continues" if prompt.stop is Stop.CONTINUE else "Enter spins"
    if question.manner is Manner.SECRET and context.hides:
        return "press Space to choose in private"
    if question.manner is Manner.CARD:
        return "Enter passes, and " + (
            "Space shows the hand" if context.hides else f"{card_command(question)} plays it"
        )
    if question.manner is not Manner.CHOICE:
        return f"answer {question.usage}"
    options = menu_of(question)
    if len(options) == 2 and not question.required:
        return "answer yes or no"
    return f"answer {listed(['no' if option == PASS else option for option in options], 'or')}"


def card_command(question: Question) -> str:
    first, *more = question.options()
    return f"play {first.word} NAME" if more else str(first)


def candidates(context: Context) -> list[str]:
    """The answers that fit the prompt, as far as everyone may know."""
    prompt, table = context.prompt, context.table
    found = {Stop.CONSENT: ["yes", "no"], Stop.CONTINUE: ["continue"], Stop.SPIN: ["spin"]}.get(
        prompt.stop, []
    )
    for name in [] if table.vote else [context.viewer] if table.online else table.people:
        if question := context.table.question_for(name):
            answers = [str(option) for option in question.options()]
            if question.manner is Manner.CHOICE and not question.required:
                answers += ["yes", "no"] if len(answers) == 1 else ["no"]
            elif question.manner is Manner.CARD:
                answers.append("pass")
            found += answers if name == prompt.name else [f"{name}: {answer}" for answer in answers]
    return found
