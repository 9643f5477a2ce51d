"""The rules on screen give the figures of the game in hand, and the manual's pages those of the box."""

import re

import pytest
import rules_pages

from lifecli.editions import NAMES, edition_named
from lifecli.language.rules_text import figures_of, topics
from lifecli.ui.text import help_pages
from lifecli.variants import folder_of, load_variant

pytestmark = pytest.mark.no_cover

each_edition = pytest.mark.parametrize("name", NAMES)
EXAMPLE_STAKES = {"classic": ["5000", "5000", "2000"], "modern": ["20000"] * 3}


def template(name):
    return (folder_of(name) / "manual.md").read_text("utf-8")


def told(edition):
    return "\n".join(line for lines in topics(edition).values() for line in lines)


@each_edition
def test_the_manuals_page_is_the_same_text(name):
    written = (rules_pages.FOLDER / f"{name}.md").read_text("utf-8")
    assert written == rules_pages.page(name), "run `python tests/scripts/rules_pages.py`"


@each_edition
def test_a_sum_is_typed_only_where_the_board_must_be_as_printed(name):
    assert [line for line in template(name).splitlines() if "$" in line and "{if same" not in line] == []


@each_edition
def test_no_line_is_lost_to_a_misspelled_figure_or_condition(name):
    edition, text = edition_named(name), template(name)
    known = {*figures_of(edition), *(f"{kind}.amount" for kind in edition.kinds), "else"}
    assert set(re.findall(r"\{([\w.]+)\}", text)) <= known
    known |= {*edition.board.spaces, *edition.kinds, "same", "has", "road", "colors", "board"}
    assert set(" ".join(re.findall(r"\{(?:if|unless) ([^}]*)\}", text)).split()) <= known


@each_edition
def test_no_sum_of_the_box_is_left_once_a_variant_has_changed_them_all(name, write):
    printed = edition_named(name)
    sums = [option for option, about in printed.all_options.items() if about.show(1) == "$1"]
    lines = [f"options.{option} = {getattr(printed.rules, option) + 7}" for option in sums]
    lines += [f"spaces.{s.id}.amount = {s.amount + 7}" for s in printed.board if s.amount >= 1_000]
    for card, keys in printed.printed_cards.items():
        lines += [f"cards.{card}.{key} = {n + 7}" for key, n in keys.items() if type(n) is int and n]
        lines += [f"cards.{card}.values = {[n + 7 for n in keys['values']]}"] if "values" in keys else []
    edition = load_variant(write("all.variant.toml", "\n".join(lines)), name)
    words = [told(edition), *map(edition.effect, edition.board), *edition.cards.values()]
    assert re.findall(r"\$[\d,]+,000\b|\b\d+000\b", "\n".join(words)) == EXAMPLE_STAKES[name]


@pytest.mark.parametrize(
    ("arguments", "said", "unsaid"),
    [
        ("revenge --option revenge_amount=5k --option revenge_back=1", "$5,000 from one", "10 spaces"),
        ("bets --option side_bets=false", "never comes up", "bet 5000"),
        ("millionaire --option fee_on_contests=true", "is due on a card contest", "not due"),
        ("market --option market_loss_spins=0", "1 to 6 does nothing, 7 to 10 wins", "loses"),
        ("goal --option starting_cards=0", "no Share the Wealth cards", "one Share"),
        ("roads --variant short", "road highway (3 spaces)", "4 spaces) or road polar (7"),
        ("going back --variant short", "back 5 spaces", "Bridge out 15"),
        ("rent --edition modern --option rent_to=5", "spin a 2 to 5 to move", "2 or 3"),
        ("school --edition modern --option raise_past_maximum=true", "even past", "up to the career's"),
    ],
)
def test_rules_follows_the_variant(cli, arguments, said, unsaid):
    text = " ".join(cli("rules", *arguments.split()).output.split())
    assert said in text
    assert unsaid not in text


@each_edition
@pytest.mark.parametrize("kind", rules_pages.VARIANT_KINDS)
def test_a_kind_that_only_a_variant_has_brings_its_own_topic(name, kind):
    edition = rules_pages.with_variant_kinds(name)
    topic = edition.topic(edition.board.only(kind))
    assert help_pages.heading(edition, kind) == topic
    assert topic in help_pages.topics(edition) and topic not in topics(edition_named(name))


def test_the_gentler_game_lists_no_topic_that_it_lacks(cli):
    listing = cli("rules", "--option", "revenge=false", "--option", "tycoon=false").output.lower()
    assert [word for word in ("revenge", "tycoon", "reckoning") if word in listing] == ["reckoning"]


@pytest.mark.parametrize(
    ("name", "kinds", "options", "unsaid"),
    [
        ("modern", "spin_to_win", "", "Spin to Win|invest"),
        ("modern", "", "invest_limit = 0", "Spin to Win|invest"),
        ("modern", "lawsuit", "", "lawsuit|sued|blue"),
        ("modern", "children pay_per_child", "", "bab[yi]|child|College bills"),
        ("modern", "taxes tax_refund lose_job miss_turn pension", "", "tax|laid off|layoff|miss|pension"),
        ("modern", "better_house life_tile", "rent = 0", r"better house|\brent\b|LIFE space"),
        ("modern", "draw_card", "starting_cards = 0", "`play|exemption|patrol|spin-2"),
        (
            "modern",
            "",
            "exemption_cards = 0, patrol_fine = 0, estates_tiles = 0",
            "exemption|patrol|an extra tile",
        ),
        ("classic", "revenge", "", "revenge"),
        ("classic", "", "revenge = false", r"revenge|\bgold\b(?! and oil)"),
        ("classic", "", "tycoon = false", "tycoon|bankrupt"),
        ("classic", "market lucky_day prize_spin", "", "market|Lucky Day|prize wheel"),
        ("classic", "taxes children miss_turn", "", "tax|child|miss a turn|missed"),
        ("classic", "offer", "", "stock|market|life insurance|fire"),
        ("classic", "", "side_bets = false, lucky_fee = 0", r"\bbets?\b|\bfee\b"),
        ("classic", "", "collect_cards = 0, pay_cards = 0, exemption_cards = 0", "`play|a card|contest"),
    ],
)
def test_no_topic_teaches_what_a_variant_took_away(write, name, kinds, options, unsaid):
    printed = edition_named(name)
    keys = f'kind = "pay", color = "{next(iter(printed.colors))}"'
    lines = [f"spaces.{s.id} = {{ {keys}, amount = 1 }}" for s in printed.board if s.kind in kinds.split()]
    edition = load_variant(
        write("less.variant.toml", "\n".join([f"options = {{ {options} }}", *lines])), name
    )
    assert re.search(unsaid, told(printed), re.I)
    assert [line for line in told(edition).splitlines() if re.search(unsaid, line, re.I)] == []
