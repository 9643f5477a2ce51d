"""The command by which a player names a spouse and children."""

from lifecli.errors import Refused
from lifecli.session.family import CHILDREN, SPOUSE, members, read_family_name
from lifecli.session.prompt import Action, Menu
from lifecli.ui.console.actions import own_seat
from lifecli.ui.console.context import Context, Reply
from lifecli.words import pick

_FOR_A_SPOUSE = "Sam Maria Omar Grace Leo Priya Jack Mei Noah Rosa Ben Zara"
_FOR_A_CHILD = "Mia Tom Lily Finn Ava Theo Nina Kai Ruby Eli Ivy Hugo Luna Otto Isla Ravi Cleo Milo"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_OFFERED = 6


def family(context: Context, speaker: str, rest: str) -> Reply:
    """Too few words open a menu of what is missing."""
    session, seat = context.session, own_seat(context, speaker)
    riders = members(session.match.state.player(speaker))
    if not riders:
        raise Refused(f"{speaker} has no spouse or child to name yet")
    word, _, name = rest.partition(" ")
    if not word and len(riders) > 1:
        choices = [
            Action(
                f"{speaker}: family {each}",
                _title(each).capitalize(),
                (seat.family.get(each, "no name yet"),),
            )
            for each in riders
        ]
        return Reply(menu=Menu(f"Whom would {speaker} like to name?", choices))
    member = pick("family member", word or riders[0], riders)
    if not name:
        taken = {
            *session.seats,
            *(each for other in session.seats.values() for each in other.family.values()),
        }
        ready = (_FOR_A_SPOUSE if member == SPOUSE else _FOR_A_CHILD).split()
        command = f"{speaker}: family {member}"
        names = [
            Action(f"{command} {each}", each) for each in sorted(ready, key=taken.__contains__)[:_OFFERED]
        ]
        text = f"What is {speaker}'s {_title(member)} called? Pick a name, or type one."
        return Reply(menu=Menu(text, names, typed=command))
    seat.family[member] = read_family_name(name)
    notice = "spouse-named" if member == SPOUSE else "child-named"
    session.announce(notice, name=speaker, member=_title(member), called=seat.family[member])
    session.save()
    session.wake()
    return Reply()


def _title(member: str) -> str:
    return member if member == SPOUSE else f"{_ORDINALS.split()[CHILDREN.index(member)]} child"
