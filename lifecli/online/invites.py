"""Each seat's user name and code, and how the host passes them on."""

import hmac
import json
import re
import secrets
import unicodedata
from pathlib import Path
from typing import NamedTuple

from lifecli.files.writer import write_whole
from lifecli.session.seats import WATCH_CODE
from lifecli.session.session import Session

# 32 characters, without 0, 1, l and o: sixteen of them make 80 bits.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 16
WATCHERS = "watch"
"""The watchers' user name."""


class Invite(NamedTuple):
    """A player's name, with the SSH user name and the code that log in to that seat."""

    name: str
    user: str
    code: str


def invite(session: Session, hosts_seats: tuple[str, ...]) -> list[Invite]:
    """One for each person who is not at the host's keyboard. Codes are made once, and saved."""
    users: dict[str, str] = {}
    for name in [name for name, seat in session.seats.items() if not seat.level]:
        users[name] = session.seats[name].user or _user_name(name, list(users.values()))
        session.codes.setdefault(name, _new_code())
    return [
        Invite(name, user, session.codes[name]) for name, user in users.items() if name not in hosts_seats
    ]


def watch_invite(session: Session) -> Invite:
    return Invite("Watchers", WATCHERS, session.codes.setdefault(WATCH_CODE, _new_code()))


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(4))


def _user_name(name: str, taken: list[str]) -> str:
    """Letters and digits that any shell leaves alone."""
    stem = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).casefold()).lstrip("0123456789")
    stem = stem[:16] or "player"
    tries = [stem, *(f"{stem}{number}" for number in range(2, len(taken) + 2))]
    return next(user for user in tries if user not in taken)


def users_for(invites: list[Invite], user: str, password: str) -> tuple[str, ...]:
    """The users whose seats a login opens. The time taken tells nothing of any code.

    The password is the user's own code, and perhaps the codes of others who share the terminal.
    One wrong code opens nothing.
    """
    given = _bare(password)
    if len(given) > _CODE_LENGTH * len(invites):
        return ()
    codes = [given[start : start + _CODE_LENGTH] for start in range(0, len(given), _CODE_LENGTH)]
    fits = [each.user for each in invites for code in codes if hmac.compare_digest(code, _bare(each.code))]
    return tuple(dict.fromkeys(fits)) if len(fits) == len(codes) and user.casefold() in fits else ()


def _bare(code: str) -> bytes:
    """Capitals make no difference, nor does whatever stands between codes or their parts."""
    return re.sub(r"[-\s,;+&/]", "", code).lower().encode(errors="replace")


def write_invites(path: Path, port: int, invites: list[Invite], watch: Invite) -> None:
    seats = [each._asdict() for each in invites]
    data = {"port": port, "seats": seats, "watch": {"user": watch.user, "code": watch.code}}
    write_whole(path, f"{json.dumps(data, indent=2)}\n".encode(), private=True)
