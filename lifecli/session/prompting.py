"""Puts what a session wants of one screen into a Prompt."""

import re
from dataclasses import replace

from lifecli.engine.events import public
from lifecli.engine.questions import MOVE, PASS, Answer, Manner, Question
from lifecli.engine.road import ChooseRoad
from lifecli.session.ahead import coming_spin, down_road, road_ahead
from lifecli.session.awaited import Awaited, Stop, awaited
from lifecli.session.menus import menu_of, spoken
from lifecli.session.pace import BOOK, RUN, WATCH
from lifecli.session.pacing import takes_wagers
from lifecli.session.prompt import Choice, Prompt, Road
from lifecli.session.viewpoint import Viewpoint
from lifecli.words import listed, plural

_FLOW_OFFERS = 4
"""For how many turns the Continue prompt mentions `flow`."""
_AWAITED = {Stop.SPIN: "spin", Stop.CONTINUE: "continue", Stop.CONSENT: "allow the undo"}
_LAST_TURNS = (
    Choice(RUN, "Run to the count", ("a computer plays any card that you hold",)),
    Choice(WATCH, "Watch the rest", ("you can still bet and play cards",)),
)


def prompt_for(screen: Viewpoint) -> Prompt:
    session, asked = screen.session, screen.awaited
    if form := screen.form:
        question = session.question_for(form.names[0])
        assert question
        topics = (question.topic, form.verb.capitalize())
        return replace(form.prompt(session, private=bool(screen.viewer)), topics=topics)
    prompt = _BY_STOP[asked.stop](screen, asked)
    keys, offers = list(prompt.keys), _offers_hand(screen, asked)
    # People press Space to go on, so it leads to a hand only where the question is about one.
    on_space = offers and screen.hides and prompt.private
    if offers:
        secret = asked.question and asked.question.manner is Manner.SECRET
        look = "look in private" if secret else f"show {asked.name}'s hand"
        keys.insert(1 if prompt.default else 0, f"Space: {look}" if on_space else f"hand: {look}")
    return replace(
        prompt,
        names=prompt.names or tuple(filter(None, [asked.name])),
        keys=tuple(filter(None, keys)),
        answers=(*prompt.answers, *_answers(screen, asked)),
        offers_hand=on_space,
        notes=tuple(session.open_wagers().values()),
    )


def _over(screen: Viewpoint, asked: Awaited) -> Prompt:
    return Prompt(Stop.OVER, "over")


def _consent(screen: Viewpoint, asked: Awaited) -> Prompt:
    vote = screen.session.vote
    assert vote
    who = "Does the whole table" if screen.shared else "Do you"
    text = f"{vote.asker} would like to take back {vote.act}. {who} agree?"
    # A number that is piped in has always been refused here.
    choices = () if screen.session.pace.scripted else (Choice("yes", "Yes"), Choice("no", "No"))
    return Prompt(Stop.CONSENT, "undo", (), text, choices, keys=("yes or no",), answers=("yes", "no"))


def _continue(screen: Viewpoint, asked: Awaited) -> Prompt:
    session = screen.session
    bets = _aside_keys(screen, asked.name)
    offers_flow = session.pace.name == BOOK and screen.hosts and len(session.match.past) <= _FLOW_OFFERS + 1
    keys = ("Enter: continue", *bets, "flow: play without this pause" * offers_flow)
    topics = ("wait" if session.pace.scripted else "bet",) * bool(bets and screen.shared)
    return Prompt(
        Stop.CONTINUE, "continue", default="continue", keys=keys, answers=("continue",), topics=topics
    )


def _playing(screen: Viewpoint, asked: Awaited) -> Prompt:
    match = screen.session.match
    delay = min(0.5 + 0.2 * len(public(match.past[-1].events)), 2.5)
    # Someone who only watches the people holds nobody up.
    pauses = screen.shared or bool(screen.speakers)
    keys = (f"{match.now.player} is next", "any key pauses" * pauses)
    return Prompt(Stop.PLAYING, "playing", default="pause" * pauses, keys=keys, delay=delay)


def _last_turns(screen: Viewpoint, asked: Awaited) -> Prompt:
    text = "Only computers have turns left. Run to the count?"
    keys = ("Enter: run to the count", "choose 1-2")
    return Prompt(Stop.LAST_TURNS, "last-turns", (), text, _LAST_TURNS, RUN, keys, (RUN, WATCH))


def _spin(screen: Viewpoint, asked: Awaited) -> Prompt:
    match = screen.session.match
    spin = coming_spin(match)
    purpose = f" {match.edition.purposes[spin.purpose]}".rstrip() if spin else ""
    spinner = spin.player.name if spin else asked.name
    asides = _aside_keys(screen, asked.name)
    topics = [question.topic for question in match.game.questions]
    prompt = Prompt(Stop.SPIN, "spin", default="spin", answers=("spin",), topics=(*topics,))
    # Where a computer will land makes no difference to a bet on its number.
    if spin and spin.purpose == MOVE and (match.real_wheel or not screen.session.seats[spinner].computer):
        prompt = replace(prompt, ahead=road_ahead(match), topics=("Spaces", *topics))
    if spin and match.real_wheel:
        text = f"Spin the wheel for {spinner}{purpose and ',' + purpose}. What does it show?"
        answers = tuple(f"spin {number}" for number in range(1, 11))
        return replace(prompt, text=text, default="", keys=("1 to 10", *asides), answers=answers)
    if spin and spinner != asked.name and asides and not screen.session.pace.scripted:
        prompt = replace(prompt, text=f"{spinner} is about to spin{purpose}. Any side bets?")
    act = "go on" if spin is None else "spin" if spinner == asked.name else f"let {spinner} spin"
    return replace(prompt, keys=(f"Enter: {act}{purpose}", *asides))


def _round(screen: Viewpoint, asked: Awaited) -> Prompt:
    question, session = asked.question, screen.session
    assert question
    names = tuple(each.name for each in awaited(session))
    prompt = Prompt(Stop.ROUND, question.kind, names, question.text, private=True, topics=(question.topic,))
    if session.pace.scripted:
        return replace(prompt, default="spin", keys=("Enter: all done", *_aside_keys(screen, asked.name)))
    verb, noted = question.verbs[0], session.open_wagers()
    choices = tuple(
        Choice(f"{name}: {verb}", f"{name} changes the wager" if name in noted else f"{name} {verb}s")
        for name in session.people
        if name in names
    )
    keys = ("Enter: spin" if noted else "Enter: nobody does", _choose(choices))
    if len(names) == 1 and not noted:
        choices = (Choice(verb, verb.capitalize()), Choice("spin", "Stay out"))
        keys = ("Enter: stay out", f"1: {verb}")
    return replace(prompt, choices=choices, default="spin", keys=keys)


def _window(screen: Viewpoint, asked: Awaited) -> Prompt:
    question = asked.question
    assert question
    names = tuple(each.name for each in awaited(screen.session))
    choices = tuple(Choice(f"{name}: hand", f"{name} looks") for name in names)
    keys = (
        "Enter: nobody plays",
        _choose(choices),
        "" if screen.hides else f"{names[-1]}: {_card(question)}",
    )
    text = f"{listed(names, 'or')}: {question.text}"
    return Prompt(
        Stop.WINDOW,
        question.kind,
        names,
        text,
        choices,
        "pass",
        keys,
        ("pass",),
        True,
        topics=_topics(screen, question),
    )


def _waiting(screen: Viewpoint, asked: Awaited) -> Prompt:
    session, question = screen.session, asked.question
    others = awaited(session)
    names = [each.name + " (not connected)" * (each.name in session.absent) for each in others]
    keys = [f"Waiting for {listed(names)} to {_AWAITED.get(others[0].stop, 'answer')}"]
    keys += _aside_keys(screen, asked.name)
    if session.vote and session.vote.asker == asked.name:
        return Prompt(Stop.WAITING, "waiting", keys=(keys[0], "cancel: withdraw it"), answers=("cancel",))
    aside = question and question.manner is Manner.ASIDE
    keys += ["wait"] if aside and asked.name not in session.pace.waiters else []
    topics = (question.topic, "hold") if question and aside and asked.name != session.match.now.player else ()
    return Prompt(Stop.WAITING, "waiting", keys=(*keys,), topics=topics)


def _question(screen: Viewpoint, asked: Awaited) -> Prompt:
    question, match = asked.question, screen.session.match
    assert question
    own = screen.viewer == asked.name
    shown = question.manner is Manner.CHOICE or (own and question.manner in (Manner.CARD, Manner.SECRET))
    choices = menu_of(question, own, screen.session.pace.scripted) if shown else ()
    prompt = Prompt(Stop.QUESTION, question.kind, (), question.text, choices, private=question.manner.private)
    prompt = replace(prompt, topics=_topics(screen, question))
    if question.manner in (Manner.ASIDE, Manner.ROUND):
        return replace(prompt, default="pass", keys=("Enter: pass", *_aside_keys(screen, asked.name)))
    if question.manner is Manner.CARD:
        if own and not question.legal():
            return replace(prompt, choices=(), default="pass", keys=("Enter: pass", "you hold no such card"))
        # A screen that hides hands does not invite the command: a refusal would tell on the hand.
        play = "" if screen.hides else _choose(choices[:-1]) if own else _card(question)
        return replace(prompt, default="pass", keys=("Enter: pass", play))
    if question.manner is Manner.SECRET:
        return replace(prompt, keys=() if screen.hides else (f"a number, or {question.usage}",))
    if isinstance(question, ChooseRoad):
        branches = match.edition.board.branches(question.roads).items()
        prompt = replace(prompt, roads={road: Road(way, down_road(match, road)) for road, way in branches})
    # Piped answers from before a question had its later options still mean the first.
    if len(choices) == 1 or (screen.session.pace.scripted and question.required and question.implied()):
        return replace(prompt, default=choices[0].command, keys=(f"Enter: {choices[0].label}",))
    yes_or_no = len(choices) == 2 and not question.required
    usage = question.usage.partition(", with")[0] * screen.session.pace.scripted
    return replace(prompt, keys=("yes or no" if yes_or_no else _choose(choices), usage, "hint"))


_BY_STOP = {
    Stop.OVER: _over,
    Stop.CONSENT: _consent,
    Stop.CONTINUE: _continue,
    Stop.PLAYING: _playing,
    Stop.LAST_TURNS: _last_turns,
    Stop.SPIN: _spin,
    Stop.ROUND: _round,
    Stop.WINDOW: _window,
    Stop.WAITING: _waiting,
    Stop.QUESTION: _question,
}


def _choose(choices: tuple[Choice, ...]) -> str:
    return f"1: {choices[0].label}" if len(choices) == 1 else f"choose 1-{len(choices)}"


def _card(question: Question) -> str:
    first, *more = question.options()
    return f"{first.verb} {first.word} NAME" if more else str(first)


def _topics(screen: Viewpoint, question: Question) -> tuple[str, ...]:
    if question.manner is not Manner.CARD:
        return (question.topic,)
    return question.topic, "handoff" * screen.hides, "always"


def _open_questions(screen: Viewpoint, first: str) -> list[Question]:
    """What this screen's people may answer now, beginning with `first`."""
    session = screen.session
    names = [] if session.vote else sorted(screen.speakers, key=lambda name: name != first)
    return [question for name in names if (question := session.question_for(name))]


def _aside_keys(screen: Viewpoint, name: str) -> list[str]:
    """How to give each kind of answer that is open beside the prompt's own."""
    session = screen.session
    spinner = f"{session.match.now.player}'s spin" if session.match.game.pending is None else ""
    keys: dict[str, str] = {}
    for question in _open_questions(screen, name):
        example = next(iter(question.options()), PASS)
        if example == PASS or session.match.too_late(question, example):
            continue
        if takes_wagers(question) and not session.pace.scripted:
            what = "change or withdraw it" if session.open_wagers().keys() & screen.speakers else ""
            wager = "a side bet" if question.manner is Manner.ASIDE else "choose a stake"
            key = f"{example.verb}: {what or wager}{spinner and ' on ' + spinner if not what else ''}"
        else:
            key = re.sub(r"000\b", "k", str(example))  # "bet 5k on 7" is quicker to type.
            if not (session.pace.scripted or example.amounts):
                key = f"{example.verb} {plural(example.numbers[0], session.match.edition.note_word)}"
            key = _said_by(question.player.name, key, name) + (spinner and f" ({spinner})")
        keys.setdefault(question.kind, key)
    return list(keys.values())


def _answers(screen: Viewpoint, asked: Awaited) -> list[str]:
    answers = []
    for question in _open_questions(screen, asked.name):
        name = question.player.name
        options: list[Answer] = question.legal() if name == screen.viewer else question.options()
        options = [option for option in options if not screen.session.match.too_late(question, option)]
        own = [spoken(option, question, screen.session.pace.scripted) for option in options]
        if question.manner is Manner.CHOICE and not question.required:
            own += ["yes", "no"] if len(own) == 1 else ["no"]
        elif question.manner is Manner.CARD and asked.stop is not Stop.WINDOW:
            own.append("pass")
        prompted = "" if asked.stop is Stop.WINDOW else asked.name
        answers += [_said_by(name, answer, prompted) for answer in dict.fromkeys(own)]
    return answers


def _said_by(speaker: str, command: str, prompted: str) -> str:
    return command if speaker == prompted else f"{speaker}: {command}"


def _offers_hand(screen: Viewpoint, asked: Awaited) -> bool:
    """At private questions, and when the player has a card that is new."""
    session = screen.session
    if screen.viewer or not screen.shared:
        return False
    if asked.question and asked.question.manner.private:
        return True
    own = [turn for turn in session.match.past[1:] if turn.player == asked.name]
    if not own or not (len(own) == 1 or any(event.kind == "draw" for event in own[-1].events)):
        return False
    if asked.stop is Stop.CONTINUE:
        return own[-1] is session.match.past[-1]
    moves = asked.stop is Stop.SPIN and asked.name == session.match.now.player
    return moves and not session.pace.pauses and not session.match.has_spun
