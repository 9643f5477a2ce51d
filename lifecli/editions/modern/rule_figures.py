"""The figures of `manual.md` that follow from the board or from several options. An empty one is left out."""

from typing import TYPE_CHECKING

from lifecli.editions.modern.cards import HOUSE_DECKS
from lifecli.editions.modern.law import POLICE
from lifecli.editions.modern.pieces import SCHOOL
from lifecli.engine import rule_phrases
from lifecli.engine.chance import WHEEL
from lifecli.engine.money import notes_needed
from lifecli.words import counted, dollar_range, in_words, plural

if TYPE_CHECKING:
    from lifecli.editions.modern.edition import Modern


def figures(edition: "Modern") -> dict[str, str]:
    board, rules = edition.board, edition.rules
    unlimited = [edition.label(career.id) for career in edition.careers.values() if not career.max_salary]
    return {
        **rule_phrases.common_figures(edition, 20 * rules.stake_step, ("draw_card",)),
        **(
            {"police": edition.label(POLICE)}
            if POLICE in edition.careers
            else {"patrol_card": "", "police": ""}
        ),
        "a_career": edition.box["college_career"][-1],
        "a_house": next(house.id for house in edition.houses.values() if house.deck == "starter_home"),
        "a_salary": str(edition.box["salary"][-1]),
        "a_tile": str(edition.box["life_tile"][-1]),
        "investing": "yes" if board.of_kind("spin_to_win") and rules.invest_limit >= rules.stake_step else "",
        **{
            f"{deck}_{key}": dollar_range(getattr(h, key) for h in edition.houses.values() if h.deck == deck)
            for deck in HOUSE_DECKS
            for key in ("price", "resale")
        },
        "estates_pile": counted(rules.estates_tiles, "LIFE tile"),
        "tile_values": dollar_range(edition.box["life_tile"]),
        "rent_spins": rule_phrases.spins(range(rules.rent_from, rules.rent_to + 1)),
        "to_move": ", for any reason" if rules.rent_on_any_spin else " to move",
        "college_loans": counted(notes_needed(rules, 0, board.only("start_college").amount), "loan"),
        "most_loans": plural(rules.max_loans, "loan"),
        "cards_drawn_in_words": in_words(rules.cards_drawn),
        "unlimited_careers": ", ".join(unlimited),
        "school_fee": dollar_range(space.amount for space in board if SCHOOL in space.roads),
        "gifts": rule_phrases.gifts(lambda number: rules.wedding_gift(len(WHEEL) + 1 - number)),
    }
