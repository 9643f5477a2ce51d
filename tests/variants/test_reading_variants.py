"""Reading a variant: what each edit does, and the line and cause of each refusal."""

import pytest

from lifecli.editions import NAMES, edition_named
from lifecli.errors import FileError
from lifecli.files.reader import parse_toml
from lifecli.variants.reading import read_variant

NEW = 'name = "New", color = "yellow", kind = "pay", amount = 1'


def variant(*lines, edition="classic"):
    return read_variant(parse_toml("\n".join([f'edition = "{edition}"', *lines]), "ours.variant.toml"))


def road(edition, start, count):
    spaces = [start]
    for _ in range(count):
        spaces.append(edition.board[spaces[-1]].next)
    return " ".join(spaces[1:])


def test_a_space_is_changed_moved_added_and_removed():
    edition = variant(
        'options = { starting_cash = "20k", Side-Bets = false }',
        "spaces.tuition.amount = 5_000",
        'spaces.Old-Debts.after = "Europe"',
        f'spaces.new-roof = {{ after = "house", {NEW} }}',
        "spaces.goat.remove = true",
    )
    assert edition.changed_options == {"starting_cash": 20_000, "side_bets": False}
    assert edition.board["tuition"].amount == 5_000
    assert road(edition, "game-show", 1) == "robbery"
    assert road(edition, "europe", 2) == "old-debts payday-16"
    assert road(edition, "house", 2) == "new-roof fire-insurance"
    assert road(edition, "helicopter", 1) == "payday-13"
    assert edition_named("classic").board["tuition"].amount == 2_000


def test_edits_apply_in_the_files_order():
    edition = variant(
        'spaces.goat.after = "house"', 'spaces.yacht.after = "house"', "spaces.house.remove = true"
    )
    assert road(edition, "in-laws", 3) == "yacht goat fire-insurance"


def test_after_a_fork_the_road_says_which_way():
    edition = variant(f'spaces.new = {{ after = "son-2", road = "Valley", {NEW} }}')
    assert edition.board["son-2"].roads == {"mountain": "prize-spin-1", "valley": "new"}
    assert road(edition, "new", 1) == "market-1"


def test_the_roads_follow_when_a_join_or_a_first_space_goes():
    board = variant("spaces.invention.remove = true", 'spaces.market-1.after = "office"').board
    assert (board["spun-eight"].next, board["wreck"].next) == ("office", "office")
    assert board["son-2"].roads["valley"] == "painting"


def test_a_fork_goes_with_its_other_road_or_becomes_a_plain_space():
    gone = [f"spaces.{space}.remove = true" for space in ("detour", "payday-10", "dividend-1", "boom-2")]
    assert (
        road(variant('spaces.adoption = { remove = true, road = "polar" }', *gone), "tennis", 1)
        == "polar-trip"
    )
    assert road(variant('spaces.adoption.next = "polar-trip"', *gone), "tennis", 2) == "adoption polar-trip"


def test_a_new_fork_gets_its_roads_space_by_space():
    edition = variant(
        f'spaces.fork = {{ after = "goat", roads = {{ high = "payday-13", low = "payday-13" }}, {NEW} }}',
        *(f'spaces.{way} = {{ after = "fork", road = "{way}", {NEW} }}' for way in ("high", "low")),
    )
    assert edition.board["fork"].roads == {"high": "high", "low": "low"}
    assert road(edition, "high", 1) == road(edition, "low", 1) == "payday-13"


def test_a_list_of_spaces_as_in_a_board_can_edit_one_twice():
    edition = variant(
        "[[spaces]]", 'id = "goat"', "amount = 1", "[[spaces]]", 'id = "goat"', 'after = "house"'
    )
    assert (road(edition, "house", 1), edition.board["goat"].amount) == ("goat", 1)


def test_a_new_kind_keeps_only_the_keys_that_mean_the_same_to_it():
    board = variant(
        "options.revenge_amount = 7",
        'spaces.wreck.kind = "collect"',
        'spaces.goat.kind = "Miss turn"',
        'spaces.yacht.kind = "revenge"',
        "spaces.revenge-1.amount = 200_000",
        'spaces.storm.lacks = ""',
    ).board
    assert (board["wreck"].amount, board["wreck"].lacks, board["storm"].lacks) == (16_000, "auto", "")
    assert [board[space].amount for space in ("goat", "yacht", "revenge-1", "revenge-2")] == [
        0,
        7,
        200_000,
        7,
    ]


@pytest.mark.parametrize(
    ("edit", "kept"),
    [
        ("goat.amount = 9", True),
        ('goat.after = "house"', True),
        ('goat.color = "red"', True),
        ("goat.amount = 0", False),
        ('goat.kind = "collect"', False),
        ('goat.name = "A cow"', False),
        ("twins.amount = 3", False),
        ("spun-three.spun = 4", False),
        ('wreck.lacks = "fire"', False),
    ],
)
def test_a_story_line_goes_when_it_has_become_false(edit, kept):
    space = edit.partition(".")[0]
    assert variant(f"spaces.{edit}").board[space].text == edition_named("classic").board[space].text * kept


def test_text_stays_text():
    edition = variant(
        'title = "A\\u001b[2J"', 'spaces.goat = { kind = "collect", text = "{amount}\\n\\u0007" }'
    )
    assert (edition.variant.title, edition.board["goat"].text) == ("A\\x1b[2J", "{amount} \\x07")


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        (
            "classic",
            ["options.toll = 24_000", 'spaces.goat = { id = "goat", amount = 3_000, remove = false }'],
        ),
        ("classic", ['spaces.goat.after = "helicopter"', 'spaces.lion.after = "slow-start"']),
        ("modern", ["cards.doctor.salary = 100_000", "spaces = {}"]),
    ],
)
def test_saying_what_is_so_already_is_no_change(name, lines):
    assert not variant(*lines, edition=name).varied


def test_a_career_and_a_house_take_new_figures():
    edition = variant(
        'cards.Teacher = { salary = "90k", max_salary = 0 }', "cards.condo.price = 1", edition="modern"
    )
    assert (edition.careers["teacher"].capped(500_000), edition.careers["teacher"].salary) == (
        500_000,
        90_000,
    )
    assert (edition.houses["condo"].price, edition.houses["condo"].resale) == (1, 105_000)


def forks(count):
    for n in range(count):
        yield f'spaces.f{n} = {{ after = "goat", roads = {{ a = "payday-13", b = "payday-13" }}, {NEW} }}'


# In each, the last line is the one to blame.
CLASSIC = [
    ("format = 2", "variant format 2 is newer"),
    ("titel = 1", 'unknown key "titel"; did you mean "title"?'),
    ("toll = 1", '"toll" is an option; put [options] above it'),
    ('variant = "/etc/passwd"', "cannot build on another"),
    ("players = []", "belongs to a scenario"),
    ('[options]\ntitle = "A"', "belongs at the top"),
    ("options.tol = 1", 'did you mean "toll"?'),
    ("options.rent = 1", "an option of the modern edition"),
    ("options.toll = -1", "toll: should be from 0 to 10,000,000"),
    ('options.toll = ""', "it needs a value"),
    ("options.side_bets = 1", "should be true or false"),
    ("options.side_bets = true\noptions.side-bets = true", "given twice"),
    ("options.toll = 1\noptions.loan-amount = 30_000", "from one to five times loan_amount"),
    ("options.large_gift_spins = 8", "more than the wheel's ten numbers"),
    ("options.market_loss_spins = 7", "more than the wheel's ten numbers"),
    ("cards.doctor.salary = 1", "the classic edition has no cards"),
    ("spaces = 1", "should be a table"),
    ("spaces.goat = 1", "should be a table"),
    ("spaces = [{ amount = 1 }]", '"id" is missing'),
    ("spaces = [{ id = 1 }]", "id: should be text"),
    ("spaces = [" + '{ id = "goat" },' * 1001 + "]", "limit of 1,000 edits"),
    ('spaces."a b".amount = 1', "cannot be an id"),
    ('spaces.goat.id = "cow"', "an id cannot be changed"),
    (
        "spaces.tution.amount = 1",
        'no such space, and a new one needs "after", "name", "color" and "kind"; did',
    ),
    ("spaces.zzz.remove = true", "zzz: there is no such space"),
    ("spaces.goat.amont = 1", 'did you mean "amount"?'),
    ('spaces.goat.kind = "colect"', 'did you mean "collect"?'),
    ('spaces.goat.name = ""', "from 1 to 60 characters"),
    ('spaces.goat.color = "none"', "the color of a pay space is"),
    ('spaces.goat.kind = "children"', 'a children space needs "amount"'),
    ("spaces.twins.amount = 11", "is from 1 to 10, not 11"),
    ("spaces.exams.amount = 1", 'a miss_turn space takes no "amount"'),
    ("spaces.goat.remove = true\nspaces.house.spun = 3", "acts on any spin"),
    ('spaces.sell-stock.has = "life"', 'needs has = "stock"'),
    ("spaces.goat.remove = true\nspaces.goat.amount = 1", 'removed takes no "amount"'),
    ('spaces.goat.after = "hose"', 'after: unknown space "hose"; did you mean "house"?'),
    ('spaces.goat.after = "goat"', "after itself"),
    ('spaces.goat.after = "millionaire"', "nothing can come after millionaire"),
    ('spaces.goat.after = "son-2"', '"road" must name the road that it begins: "mountain" or "valley"'),
    ('spaces.goat = { after = "son-2", road = "polar" }', 'unknown road "polar"'),
    ('spaces.goat = { after = "house", road = "polar" }', "house is no fork"),
    ('spaces.goat.road = "polar"', 'goes with "after"'),
    ('spaces.son-2.after = "goat"', "a fork cannot be moved"),
    ('spaces.bankrupt.after = "goat"', "an end of the road cannot be moved"),
    ('spaces.start.after = "goat"', "the road cannot lead to start"),
    ("spaces.son-2.remove = true", "must name the road that stays"),
    ("spaces.millionaire.remove = true", "the rules need this space"),
    (
        "spaces.goat.remove = true\nspaces.wedding.remove = true",
        "with wedding removed, the rules need a space",
    ),
    ('spaces.wedding.kind = "payday"', "the rules need a space of the kind wedding"),
    ('spaces.goat = { kind = "wedding", color = "red" }', "at most 1 of the kind wedding"),
    ("spaces.nobel.remove = true", 'need a space with role = "bridge_start"'),
    ('spaces.goat.role = "bridge_start"', "only one may"),
    ('spaces.payday-15.kind = "taxes"', "with the role bridge_end is of the kind payday"),
    ('spaces.payday-15.color = "yellow"', "the toll is due from passing cars"),
    ('spaces.payday-15.after = "goat"', "the bridge ends here, before it starts"),
    ('spaces.nobel.after = "painting"', "cannot stand on the valley road"),
    ("spaces.polar-trip.remove = true", 'with polar-trip removed, detour: to: unknown space "polar-trip"'),
    ('spaces.goat.next = "house"', "the road loops: it leads back to house"),
    ('spaces.detour.to = "house"', "the road loops"),
    ('spaces.goat.next = "yacht"', "no road leads here"),
    ('spaces.goat.next = "nowhere"', 'next: unknown space "nowhere"'),
    ('spaces.goat.next = "bankrupt"', "the road cannot lead to bankrupt"),
    ('spaces.millionaire.next = "goat"', "nothing can come after a millionaire space"),
    ('spaces.goat = { next = "bail", roads = { a = "bail", b = "yacht" } }', "not both"),
    ('spaces.goat.roads = { a = "yacht" }', "from 2 to 4 roads"),
    ('spaces.goat.roads = { a = "yacht", "b c" = "bail" }', "cannot name a road"),
    ('spaces.goat.roads = { a = "payday-13", b = "yacht" }', "the b road has no space of its own"),
    (
        'spaces.painting.roads = { a = "payday-7", b = "stock-drop-2" }',
        "a fork cannot stand on the valley road",
    ),
    ('spaces.son-2.roads = { a = "prize-spin-1", b = "market-1", c = "painting" }', "all must join at once"),
    ('spaces.lion.roads = { work = "mail-course", university = "car-repairs" }', "business and university"),
    ("\n".join(forks(4)), "at most 6 forks"),
    ("\n".join(f'spaces.n{n} = {{ after = "goat", {NEW} }}' for n in range(239)), "at most 400 spaces"),
    (
        'spaces.fake-diamond = { remove = true }\nspaces.bankrupt = { kind = "millionaire", amount = 1 }',
        "at most 1 of the kind millionaire",
    ),
    (
        'spaces.fake-diamond.next = "bankrupt"\nspaces.millionaire.kind = "bankrupt"\n'
        'spaces.bankrupt = { kind = "millionaire", amount = 1 }',
        'the millionaire space must have the id "millionaire"',
    ),
]
MODERN = [
    ("options.rent_from = 4", "rent_from is above rent_to"),
    ("cards.docter.salary = 1", 'did you mean "doctor"?'),
    ("cards.condo.salary = 1", 'a starter_home card takes no "salary"'),
    ("cards.teacher.salary = 80_000", "$80,000 is above its max_salary, $70,000"),
    ("spaces.start-career.remove = true", "the rules need a space of the kind start_career"),
    ("spaces.family-fork.amount = 1", "the fee for its road named school"),
    ('spaces.family-fork.kind = "life_tile"', "only a space of the kind fork has roads"),
    ('spaces.retirement.kind = "start_career"\n', "at most 1 of the kind start_career"),
]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [(name, *case) for name, cases in zip(NAMES, (CLASSIC, MODERN), strict=True) for case in cases],
    ids=lambda value: value[:40],
)
def test_what_could_not_be_played_is_refused_with_its_line_and_cause(name, text, cause):
    with pytest.raises(FileError) as raised:
        variant(text, edition=name)
    assert cause in raised.value.reason
    assert (raised.value.path, raised.value.line) == ("ours.variant.toml", 1 + len(text.splitlines()))


def test_the_edit_that_broke_the_board_is_blamed_and_not_a_later_one():
    with pytest.raises(FileError, match=":3: with wedding removed"):
        variant(*(f"spaces.{space}.remove = true" for space in ("goat", "wedding", "yacht", "bail")))


def test_every_misspelling_is_reported_at_once():
    with pytest.raises(FileError) as raised:
        variant("titel = 1", "options.tol = 1", "spaces.goat.amont = 1", 'spaces.yacht.kind = "colect"')
    assert [error.line for error in raised.value.errors] == [2, 3, 4, 5]


def test_an_empty_file_is_refused():
    with pytest.raises(FileError, match="is empty"):
        read_variant(parse_toml("# Nothing", "ours.variant.toml"))
