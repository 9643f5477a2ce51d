"""Puts what a session wants of one screen into a Prompt."""

from dataclasses import replace

from lifecli.engine.chance import WHEEL
from lifecli.engine.events import public
from lifecli.engine.questions import MOVE, Manner, Question
from lifecli.engine.road import ChooseRoad
from lifecli.engine.share import CardQuestion
from lifecli.session.ahead import coming_spin, down_road, road_ahead
from lifecli.session.awaited import Awaited, awaited
from lifecli.session.family import newcomer
from lifecli.session.offers import all_answers, asides, by_player, menu_of
from lifecli.session.pace import RUN, WATCH
from lifecli.session.prompt import (
    ANY_KEY,
    GO_BACK,
    HAND,
    NO,
    PICK,
    SPACE,
    YES,
    Action,
    Menu,
    Prompt,
    Road,
    Stop,
    answers,
    on_enter,
)
from lifecli.session.viewpoint import Role, Viewpoint
from lifecli.words import listed

_SUGGESTIONS = 4
"""For how many turns the Continue prompt mentions a quicker pace."""
_AWAITED = {Stop.SPIN: "spin", Stop.CONTINUE: "continue"}
_HINT = Action("hint", "Hint", id="hint", hint="hint")


def prompt_for(viewpoint: Viewpoint) -> Prompt:
    session, asked = viewpoint.session, viewpoint.awaited
    if menu := viewpoint.menu:
        commands = answers(*(action.command for action in menu.actions), "cancel")
        actions = [*menu.actions, GO_BACK, *commands]
        return Prompt(Stop.MENU, "menu", menu.text, actions, names=tuple(filter(None, [asked.name])))
    if form := viewpoint.form:
        question = session.question_for(form.names[0])
        assert question
        topics = (question.topic, form.verb.capitalize())
        return replace(form.prompt(session, private=bool(viewpoint.viewer)), topics=topics)
    prompt = _BY_STOP[asked.stop](viewpoint, asked)
    prompt = replace(
        prompt,
        names=prompt.names or tuple(filter(None, [asked.name])),
        actions=[
            *prompt.actions,
            *_naming(viewpoint, asked),
            *_returning(viewpoint, asked),
            *_hand(viewpoint, asked),
            *all_answers(viewpoint, asked),
        ],
        notes=tuple(session.open_wagers().values()),
        stake=asked.question.stake if isinstance(asked.question, CardQuestion) else 0,
    )
    return _with_open_menu(viewpoint, prompt)


def _with_open_menu(viewpoint: Viewpoint, prompt: Prompt) -> Prompt:
    """Once a hand has been shown in the open, the numbers are those of its owner's menu."""
    question = viewpoint.private_question(viewpoint.shown_openly)
    if not (question and (menu := menu_of(question, True, viewpoint.session.pace.settings))):
        return prompt
    own = [choice._replace(command=f"{question.player.name}: {choice.command}") for choice in menu]
    others = [action for action in prompt.actions if action not in prompt.choices]
    return replace(prompt, text=question.text, actions=[*own, *others])


def _over(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    actions = [on_enter("quit", "leave the table"), Action("review", "Review", id="review", hint="review")]
    if viewpoint.offers_rematch:
        actions.append(Action("rematch", "Play again", id="rematch", hint="rematch: play again"))
    return Prompt(Stop.OVER, "over", "A rematch?" if viewpoint.offers_rematch else "", actions)


def _looking(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    return Prompt(Stop.LOOKING, "looking", private=True)


def _consent(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    session = viewpoint.session
    assert session.vote
    who = "Does the whole table" if viewpoint.role is Role.KEYBOARD else "Do you"
    kind = session.vote.kind
    wish = "take back" if kind == "undo" else "fix this:"
    text = f"{session.vote.asker} would like to {wish} {session.vote.act}. {who} agree?"
    if session.pace.settings.asks_everything:
        # There is no menu, since piped answers count on a number being refused here.
        return Prompt(Stop.CONSENT, kind, text, answers("yes", "no"), "yes or no")
    choices = [Action("yes", "Yes", id=YES), Action("no", "No", id=NO)]
    return Prompt(Stop.CONSENT, kind, text, [*choices, *answers("yes", "no")])


def _continue(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    session, bets = viewpoint.session, asides(viewpoint, asked.name)
    pace = session.pace.settings
    actions = [on_enter("continue", "continue"), *bets, *answers("continue")]
    if pace.suggests and viewpoint.hosts and len(session.match.past) <= _SUGGESTIONS + 1:
        actions.append(Action(pace.suggests, id="pace", hint=f"{pace.suggests}: play without this pause"))
    topic = "bet" if pace.queues_wagers else "wait"
    topics = (topic,) if bets and viewpoint.role is Role.KEYBOARD else ()
    return Prompt(Stop.CONTINUE, "continue", actions=actions, topics=topics)


def _playing(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    match = viewpoint.session.match
    delay = min(0.5 + 0.2 * len(public(match.past[-1].events)), 2.5)
    pause = Action("pause", "Pause", id="pause", key=ANY_KEY, hint="any key pauses")
    # Someone who only watches the people holds nobody up.
    actions = [pause] if viewpoint.role is Role.KEYBOARD or viewpoint.speakers else []
    return Prompt(Stop.PLAYING, "playing", "", actions, f"{match.now.player} is next", delay=delay)


def _last_turns(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    actions = [
        on_enter(RUN, "run to the count"),
        Action(RUN, "Run to the count", ("a computer plays any card that you hold",)),
        Action(WATCH, "Watch the rest", ("you can still bet and play cards",)),
        *answers(RUN, WATCH),
    ]
    return Prompt(Stop.LAST_TURNS, "last-turns", "Only computers have turns left. Run to the count?", actions)


def _spin(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    session, match = viewpoint.session, viewpoint.session.match
    spin = coming_spin(match)
    purpose = f" {match.edition.purposes[spin.purpose]}".rstrip() if spin else ""
    spinner = spin.player.name if spin else asked.name
    others = asides(viewpoint, asked.name)
    prompt = Prompt(Stop.SPIN, "spin", topics=tuple(question.topic for question in match.game.questions))
    # Where a computer will land makes no difference to a bet on its number.
    if spin and spin.purpose == MOVE and (match.real_wheel or not session.seats[spinner].computer):
        prompt = replace(prompt, ahead=road_ahead(match), topics=("Spaces", *prompt.topics))
    if spin and match.real_wheel:
        text = f"Spin the wheel for {spinner}{purpose and ',' + purpose}. What does it show?"
        numbers = answers(*(f"spin {number}" for number in WHEEL))
        picks = [Action(f"spin {number}", str(number), id=PICK) for number in WHEEL]
        advice = f"{WHEEL[0]} to {WHEEL[-1]}"
        return replace(prompt, text=text, actions=[*others, *numbers, *picks], advice=advice)
    if spin and spinner != asked.name and others and session.pace.settings.queues_wagers:
        prompt = replace(prompt, text=f"{spinner} is about to spin{purpose}. Any side bets?")
    act = "go on" if spin is None else "spin" if spinner == asked.name else f"let {spinner} spin"
    return replace(prompt, actions=[on_enter("spin", f"{act}{purpose}"), *others, *answers("spin")])


def _round(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    question, session = asked.question, viewpoint.session
    assert question
    names = tuple(each.name for each in awaited(session))
    verb, placed = question.verbs[0], session.open_wagers()
    if not session.pace.settings.queues_wagers:
        actions = [on_enter("spin", "all done"), *asides(viewpoint, asked.name)]
    elif len(names) == 1 and not placed:
        actions = [on_enter("spin", "stay out"), Action(verb, verb.capitalize()), Action("spin", "Stay out")]
    else:
        actions = [on_enter("spin", "spin" if placed else "nobody does")]
        actions += [
            Action(f"{name}: {verb}", f"{name} changes the wager" if name in placed else f"{name} {verb}s")
            for name in session.people
            if name in names
        ]
    topics = (question.topic,)
    return Prompt(Stop.ROUND, question.kind, question.text, actions, names=names, private=True, topics=topics)


def _window(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    question = asked.question
    assert question
    names = tuple(each.name for each in awaited(viewpoint.session))
    actions = [on_enter("pass", "nobody plays"), *answers("pass")]
    actions += [Action(f"{name}: hand", f"{name} looks") for name in names]
    actions += [] if viewpoint.hides else [_card(question, f"{names[-1]}: ")]
    text, topics = f"{listed(names, 'or')}: {question.text}", _topics(viewpoint, question)
    return Prompt(Stop.WINDOW, question.kind, text, actions, names=names, private=True, topics=topics)


def _waiting(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    session, question = viewpoint.session, asked.question
    others = awaited(session)
    names = [f"{each.name} (not connected)" if each.name in session.absent else each.name for each in others]
    act = f"allow the {session.vote.kind}" if session.vote else _AWAITED.get(others[0].stop, "answer")
    prompt = Prompt(Stop.WAITING, "waiting", advice=f"Waiting for {listed(names)} to {act}")
    if session.vote and session.vote.asker == asked.name:
        withdraw = Action("cancel", "Withdraw", id="cancel", hint="cancel: withdraw it")
        return replace(prompt, actions=[withdraw, *answers("cancel")])
    actions = asides(viewpoint, asked.name)
    if not (question and question.manner is Manner.ASIDE):
        return replace(prompt, actions=actions)
    if asked.name not in session.pace.waiters:
        actions.append(Action("wait", "Wait for me", id="wait", hint="wait"))
    topics = () if asked.name == session.match.now.player else (question.topic, "hold")
    return replace(prompt, actions=actions, topics=topics)


def _question(viewpoint: Viewpoint, asked: Awaited) -> Prompt:
    question = asked.question
    assert question
    prompt = Prompt(
        Stop.QUESTION,
        question.kind,
        question.text,
        private=question.manner.private,
        topics=_topics(viewpoint, question),
    )
    if question.manner is Manner.CHOICE:
        return _choice(viewpoint, question, prompt)
    own, passing = viewpoint.viewer == asked.name, on_enter("pass", "pass")
    menu = menu_of(question, True, viewpoint.session.pace.settings) if own else []
    menu = _with_best(viewpoint, question, menu)
    if viewpoint.looking:
        # Enter must not withdraw a wager that is only being looked at.
        declines = not (question.required or asked.name in viewpoint.session.open_wagers())
        return replace(prompt, actions=[passing, *menu] if declines else menu)
    if question.manner in (Manner.ASIDE, Manner.ROUND):
        return replace(prompt, actions=[passing, *asides(viewpoint, asked.name)])
    if question.manner is Manner.SECRET:
        return replace(
            prompt, actions=menu, advice="" if viewpoint.hides else f"a number, or {question.usage}"
        )
    if own and not question.legal():
        return replace(prompt, actions=[passing], advice="you hold no such card")
    # A screen that hides hands does not invite the command: a refusal would tell on the hand.
    return replace(prompt, actions=[passing, *(menu if own or viewpoint.hides else [_card(question)])])


def _choice(viewpoint: Viewpoint, question: Question, prompt: Prompt) -> Prompt:
    match, pace = viewpoint.session.match, viewpoint.session.pace.settings
    menu = menu_of(question, False, pace)
    if isinstance(question, ChooseRoad):
        branches = match.edition.board.branches(question.roads).items()
        prompt = replace(prompt, roads={road: Road(way, down_road(match, road)) for road, way in branches})
    # Piped answers from before a question had its later options still mean the first.
    if len(menu) == 1 or (pace.asks_everything and question.required and question.implied()):
        return replace(prompt, actions=[on_enter(menu[0].command, menu[0].label), *menu])
    if len(menu) == 2 and not question.required:
        menu[0] = menu[0]._replace(id=YES)
    if pace.queues_wagers and viewpoint.can_hide:
        menu = by_player(question, menu, match.state.view())
    usage = "" if pace.queues_wagers else question.usage.partition(", with")[0]
    return replace(prompt, actions=[*_with_best(viewpoint, question, menu), _HINT], advice=usage)


def _with_best(viewpoint: Viewpoint, question: Question, menu: list[Action]) -> list[Action]:
    """A menu with its simply best answer on Enter. A screen that may not see the menu learns nothing."""
    best = question.best() if menu and not viewpoint.session.pace.settings.asks_everything else None
    return [on_enter(str(best), f"take {question.label(best)}"), *menu] if best else menu


_BY_STOP = {
    Stop.OVER: _over,
    Stop.LOOKING: _looking,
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


def _card(question: Question, speaker: str = "") -> Action:
    """How to play the card in the open."""
    first, *more = question.options()
    command = f"{speaker}{first.verb} {first.word} NAME" if more else f"{speaker}{first}"
    return Action(command, id=first.verb, hint=command)


def _returning(viewpoint: Viewpoint, asked: Awaited) -> list[Action]:
    """Between choices, the way back for the first of this screen's people who is away."""
    seats = viewpoint.session.seats.values() if asked.stop in (Stop.SPIN, Stop.CONTINUE) else ()
    away = [seat.name for seat in seats if seat.away and viewpoint.speaks_for(seat.name)]
    return [Action(f"{name}: back", f"{name} is back", id="back") for name in away[:1]]


def _topics(viewpoint: Viewpoint, question: Question) -> tuple[str, ...]:
    if question.manner is not Manner.CARD:
        return (question.topic,)
    return ("handoff", question.topic, "always") if viewpoint.hides else (question.topic, "always")


def _naming(viewpoint: Viewpoint, asked: Awaited) -> list[Action]:
    """For a round after a wedding or a birth, wherever it distracts from no question."""
    session = viewpoint.session
    if not viewpoint.can_hide or asked.stop not in (Stop.CONTINUE, Stop.SPIN, Stop.PLAYING, Stop.WAITING):
        return []
    new = [(name, newcomer(session.match, session.seats[name])) for name in viewpoint.speakers]
    commands = [f"{name}: family {member}" for name, member in new if member]
    return [Action(command, "Name them", id="family", hint=command) for command in commands[:1]]


def _hand(viewpoint: Viewpoint, asked: Awaited) -> list[Action]:
    """The way to a hand. A shared screen points it out at a private question, and when a card is new."""
    question, people = asked.question, viewpoint.speakers
    private = bool(question and question.manner.private)
    if viewpoint.looking or not (asked.name and people) or asked.stop is Stop.OVER:
        return []
    if viewpoint.viewer:
        return [Action("hand", "Cards", id=HAND)]
    if not (private or _has_new_card(viewpoint, asked)):
        return [_whose_cards(people)]
    look = "look in private" if question and question.manner is Manner.SECRET else f"show {asked.name}'s hand"
    # People press Space to go on, so it leads to a hand only where the question is about one.
    key = SPACE if private and viewpoint.hides else ""
    own = Action(f"{asked.name}: hand", "Cards", id=HAND, key=key, hint=f"{key or 'hand'}: {look}")
    if private and asked.stop is not Stop.ROUND:
        return [own]
    # Here anybody may want their cards, so the button asks whose.
    return [own._replace(label=""), _whose_cards(people)]


def _whose_cards(people: list[str]) -> Action:
    hands = [Action(f"{name}: hand", name) for name in people]
    if len(hands) == 1:
        return hands[0]._replace(label="Cards", id=HAND)
    return Action("whose cards", "Cards", id=HAND, opens=Menu("Whose cards?", hands))


def _has_new_card(viewpoint: Viewpoint, asked: Awaited) -> bool:
    session, match = viewpoint.session, viewpoint.session.match
    own = [turn for turn in match.past[1:] if turn.player == asked.name]
    if not own or not (len(own) == 1 or any(event.kind == "draw" for event in own[-1].events)):
        return False
    if asked.stop is Stop.CONTINUE:
        return own[-1] is match.past[-1]
    moves = asked.stop is Stop.SPIN and asked.name == match.now.player
    return moves and not session.pace.pauses and not match.has_spun
