"""Each edition has words for all that it does, and its rules page explains them."""

import re
from pathlib import Path

import pytest

from lifecli.editions import NAMES, edition_named
from lifecli.engine.kinds import Kind, kinds_in
from lifecli.engine.questions import Question, Spin
from lifecli.engine.setup import Setup, lay_out
from random_games import RandomGame

each_edition = pytest.mark.parametrize("name", NAMES)


def headings(name):
    page = (Path(__file__).parents[2] / f"docs/rules/{name}.md").read_text(encoding="utf-8")
    return set(re.findall(r"^## (.+)$", page, re.MULTILINE))


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


@each_edition
def test_every_space_says_what_it_does(name):
    edition = edition_named(name)
    for space in edition.board:
        assert re.fullmatch(r"[A-Z][^{}]+\.", edition.effect(space)), space.id
        assert "None" not in edition.effect(space)
        assert space.color in (*edition.colors, "none")


@each_edition
def test_every_kind_has_its_words_even_if_only_a_variant_uses_it(name):
    edition = edition_named(name)
    space = next(iter(edition.board))
    figures = {*edition.figures, *edition.space_words(space)}
    for kind in edition.kinds.values():
        who = type(kind).__name__
        missing = [key for key in ("words", "gist", "category", "topic") if not hasattr(kind, key)]
        assert not missing, f"{who} must set {missing}"
        unknown = set(re.findall(r"\{(.*?)\}", kind.words + kind.gist)) - figures
        assert not unknown, f"the words of {who} name {unknown}, which is no option or key of a space"
        assert kind.topic.format(Note=edition.note_word.title()) in headings(name), (
            f"the topic of {who} is no section of manual.md, or tests/scripts/rules_pages.py has not been run"
        )


def test_a_kind_cannot_take_the_name_of_another():
    class Base(Kind):
        pass

    class Gift(Base):
        name = "gift"

    assert list(kinds_in(Base)) == ["gift"]

    class BigGift(Gift):
        pass

    with pytest.raises(AssertionError, match='BigGift needs a name of its own: "gift" is taken'):
        kinds_in(Base)


@pytest.mark.parametrize(
    ("name", "space", "facts"),
    [
        ("classic", "gold-mine", ["$360,000", "if you have stock"]),
        ("classic", "storm", ["$100,000", "unless you have fire insurance"]),
        ("classic", "spun-eight", ["$80,000", "spin was 8"]),
        ("classic", "payday-15", ["salary", "$24,000"]),
        ("classic", "bridge-out", ["15 spaces"]),
        ("modern", "school-fork", ["$50,000"]),
        ("modern", "twins-1", ["2 children", "$5,000"]),
    ],
)
def test_an_effect_gives_its_figures_and_conditions(name, space, facts):
    edition = edition_named(name)
    effect = edition.effect(edition.board[space])
    assert [fact for fact in facts if fact not in effect] == []


@each_edition
def test_the_topics_of_spaces_and_events_are_headings_of_the_rules(name):
    edition = edition_named(name)
    topics = {edition.topic(space) for space in edition.board}
    topics |= {telling.topic.format(Note=edition.note_word.title()) for telling in edition.tellings.values()}
    assert topics - {""} - headings(name) == set()


@each_edition
def test_the_topics_of_questions_are_headings_of_the_rules(name):
    game = RandomGame(name, 4, 0)
    modules = ("lifecli.engine.", f"lifecli.editions.{name}.")
    topics = {
        getattr(kind, "topic", None) for kind in descendants(Question) if kind.__module__.startswith(modules)
    }
    # A topic that depends on the question asked is a slot here, and is met in play.
    topics = {topic for topic in topics if isinstance(topic, str)}
    for pending in game.moments():
        if isinstance(pending, Spin):
            assert pending.purpose in game.edition.purposes
        else:
            topics.add(pending.topic)
        game.step()
    assert topics - headings(name) == set()


@each_edition
def test_the_verbs_of_questions_can_be_typed(name):
    known = edition_named(name).verbs
    for kind in descendants(Question):
        if kind.__module__.startswith(f"lifecli.editions.{name}."):
            missing = [verb for verb in kind.verbs if verb not in known]
            assert not missing, f"{kind.__name__} takes {missing}: add that to VERBS in {name}/verbs.py"


@each_edition
def test_every_card_is_explained(name):
    edition = edition_named(name)
    assert set(edition.cards) == set(edition.box["share"])


@pytest.mark.parametrize(
    ("name", "what", "label"),
    [
        ("classic", "auto", "auto insurance"),
        ("classic", "valley", "valley"),
        ("modern", "spin-2", "Spin-2"),
        ("modern", "acres", "Countryside Acres"),
        ("modern", "log-cabin", "log cabin"),
    ],
)
def test_labels(name, what, label):
    assert edition_named(name).label(what) == label


@pytest.mark.parametrize(
    ("name", "keys", "job", "belongings"),
    [
        ("classic", {}, "No job yet", []),
        ("classic", {"at": "exams", "road": "university"}, "Student", []),
        ("classic", {"at": "degree"}, "Graduate", []),
        ("classic", {"at": "cats", "assets": ("stock", "auto")}, "Business", ["auto", "stock"]),
        (
            "classic",
            {"at": "millionaire", "profession": "doctor", "lucky_number": 4},
            "Doctor",
            ["toll bridge", "lucky 4"],
        ),
        ("modern", {}, "No job yet", []),
        ("modern", {"at": "exams"}, "Student", []),
        ("modern", {"at": "baby-1", "career": "police-officer"}, "Police officer", ["renting"]),
        ("modern", {"at": "baby-1", "career": "doctor", "house": "log-cabin"}, "Doctor", ["log cabin"]),
        ("modern", {"at": "retirement", "retired": "estates"}, "Retired", ["Millionaire Estates"]),
    ],
)
def test_a_player_is_described(name, keys, job, belongings):
    edition = edition_named(name)
    state = lay_out(edition, Setup([{"name": "Ann", **keys}, {"name": "Bob"}]))
    assert edition.job(state.players[0]) == job
    assert edition.belongings(state, state.players[0]) == belongings
