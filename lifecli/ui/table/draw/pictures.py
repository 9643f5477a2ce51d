"""A small picture for each career and each house, for its card and for the moment when it is taken."""

from functools import lru_cache
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.kinds import Category
from lifecli.ui.table.draw.canvas import Canvas
from lifecli.ui.table.draw.pixels import Sprite, paint, size_of
from lifecli.ui.text.styled import Line

# These two are for whatever a variant adds.
_ANY_CAREER = "..YYY.. ..Y.Y.. bbbbbbb bbbybbb bbbbbbb bbbbbbb"
_ANY_HOUSE = "...r... ..rrr.. .rrrrr. .cucbc. .cccbc. ggggggg"
_CAREERS = {
    "accountant": "......g ....g.g ....g.g ..g.g.g g.g.g.g wwwwwww",
    "athlete": "yyyyyyy y.yyy.y .yyyyy. ..yyy.. ...Y... .bbbbb.",
    "computer-designer": "sssssss sUUUUUs sUwwUUs sssssss ...m... .mmmmm.",
    "doctor": "..sss.. .wwwww. .wwRww. .wRRRw. .wwRww. .sssss.",
    "entertainer": "..ppppp ..ppppp ..p...p ..p...p ppp.ppp ppp.ppp",
    "hair-stylist": ".s...s. ..s.s.. ...s... ..s.s.. RR...RR RR...RR",
    "journalist": "wwwwwww wkkkkkw wwwwwww wUUwmmw wUUwmmw wwwwwww",
    "lawyer": "...y... yyyyyyy s..y..s w..y..w ...y... .YYYYY.",
    "mechanic": "....s.s ....sss ...sss. ..ss... .oo.... oo.....",
    "physicist": "..sss.. ...w... ..www.. .wlllw. wlllllw wwwwwww",
    "police-officer": "...y... yyyyyyy .yywyy. ..yyy.. .yy.yy. .y...y.",
    "salesperson": "..ooooo .oooooo owowwwo .oooooo ..ooooo .......",
    "teacher": "...bg.. .RRbRR. RpRRRRR RRRRRRR RRRRRRR .RR.RR.",
    "veterinarian": "..c.c.. c.c.c.c c.....c ..ccc.. .ccccc. .cc.cc.",
}
_HOUSES = {
    "condo": ".sssss. .sysus. .sssss. .susys. .ssbss. ggggggg",
    "double-wide": "....... ....... mmmmmmm wuwbwuw pppbppp ggggggg",
    "executive-cape": ".r...r. MMMMMMM MyMMMyM wwwwwww wuwRwuw ggggggg",
    "log-cabin": "...G.m. ..GGGm. .GGGGG. .bybkb. .YYYkY. ggggggg",
    "mansion": "...y... .yyyyy. YYYYYYY w.wbw.w w.wbw.w sssssss",
    "mobile-home": "....... .ssss.. wuwwbw. RRRRbRm .k..... ggggggg",
    "mountain-retreat": "..w.... .wwm.r. .mmmrrr mmmmbyb mmmmbbb GGGGGGG",
    "penthouse": "...R... ..yyy.. .UUUUU. .kykyk. .kkkkk. .kykyk.",
    "ranch": "....... ....... .rrrrr. rrrrrrr cucbcuc ggggggg",
    "small-cape": "...r... .MMMMM. MMMMMMM .uwRwu. .wwRww. ggggggg",
    "tudor": "...b... ..bwb.. .bwbwb. .wbwbw. .rrkrr. ggggggg",
    "victorian": ".v..... vvv.v.. pypvvv. pppppp. pypbyp. ggggggg",
}
_BACKDROP = 24


def _sprite(edition: Edition[Any], name: str) -> Sprite:
    """Empty unless `name` is the id of a career or a house."""
    if edition.card_keys and name in edition.vocabulary["buy"]:
        return _HOUSES.get(name, _ANY_HOUSE)
    space = edition.board.spaces.get(name)
    dealt = name not in edition.cards and any(name in deck for deck in edition.box.values())
    is_job = dealt or (space and edition.category(space) is Category.JOB)
    return _CAREERS.get(name, _ANY_CAREER) if is_job else ""


def picture_for(edition: Edition[Any], event: Event) -> Sprite:
    """The career that an event begins, or the house that it buys; empty for any other event."""
    return _sprite(edition, event.what) if event.amount and event.gain <= 0 else ""


@lru_cache(maxsize=64)
def card_picture(edition: Edition[Any], command: str, rich: bool) -> list[Line]:
    """For the choice that has this command; empty unless it takes a career or a house."""
    if not (rich and (sprite := _sprite(edition, command.partition(" ")[2]))):
        return []
    canvas = Canvas(*size_of(sprite))
    paint(canvas, 0, 0, sprite, _BACKDROP)
    return canvas.lines()
