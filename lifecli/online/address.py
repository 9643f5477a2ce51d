"""How guests reach the game: the listening socket, the host key, and the directions that are printed."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import asyncssh
from filelock import FileLock

from lifecli.errors import FileError, LifeError, Malformed
from lifecli.files.writer import write_whole
from lifecli.online.invites import WATCHERS, Invite
from lifecli.saves import folder
from lifecli.ui.text.styled import Line, bold, dim, line
from lifecli.words import quoted

USUAL_PORT = 1960
LOOPBACK = "127.0.0.1"


def key_path() -> Path:
    return folder.home() / "host_key"


def host_key() -> asyncssh.SSHKey:
    """One key for all of this user's games, so that a guest has to trust it only once."""
    path = key_path()
    try:
        if not path.exists():
            with FileLock(folder.make_home() / ".host_key.lock", mode=0o600):
                if not path.exists():
                    key = asyncssh.generate_private_key("ssh-ed25519")
                    write_whole(path, key.export_private_key(), private=True)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise FileError(path, f"cannot be used as the host key: {error.strerror}") from None
    except ValueError:
        raise FileError(path, "is not a host key; delete it, and a new one is made") from None


def _port_file(game: str) -> Path:
    return folder.home() / f"{''.join(filter(str.isalnum, game))[:32]}.port"


def last_port(game: str) -> int | None:
    with suppress(OSError, ValueError):
        if 0 < (port := int(_port_file(game).read_bytes())) < 2**16:
            return port
    return None


def remember_port(game: str, port: int) -> None:
    """Note the port for the next time that this game is hosted. A failure is ignored."""
    with suppress(FileError):
        write_whole(_port_file(game), b"%d\n" % port, private=True)


def forget_port(game: str) -> None:
    with suppress(OSError):
        _port_file(game).unlink()


def listen(bind: str, port: int | None, preferred: int) -> socket.socket:
    """On `port`; without one, on the `preferred` port if it is free, and else on any."""
    try:
        found = socket.getaddrinfo(bind, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise LifeError(f"--bind {quoted(bind)} is not an address; write it like 192.168.1.20") from None
    family, _, _, _, (host, _, *scope) = min(found, key=lambda each: each[0] != socket.AF_INET)
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, preferred if port is None else port, *scope), family=family, dualstack_ipv6=both
        )
    except OSError as error:
        if port is None:
            return listen(bind, 0, preferred)
        reason, advice = _explain(error)
        raise LifeError(f"cannot listen on {bind}, port {port}: {reason}; {advice}") from None


def _explain(error: OSError) -> tuple[str, str]:
    """Why a socket cannot listen, and what to try. `os.strerror` knows none of Windows' socket errors."""
    any_port, own_address = "--port 0 picks a free port", "--bind takes an address of this machine"
    for numbers, reason, advice in (
        ((errno.EADDRINUSE, 10048), "the port is already in use", any_port),
        ((errno.EACCES, 10013), "permission to use the port is denied", any_port),
        ((errno.EADDRNOTAVAIL, 10049), "the address is not available", own_address),
        ((errno.EAFNOSUPPORT, 10047), "this kind of address is not supported", own_address),
    ):
        if error.errno in numbers:
            return reason, advice
    # The system's own words, without the address that Python adds to them.
    return (error.strerror or str(error)).partition(" (while attempting")[0].rstrip("."), own_address


def read_public(text: str) -> tuple[str, int | None]:
    """The host, and any port, of the address that guests are to use."""
    with suppress(ValueError):
        parts = urlsplit(f"//{text.strip()}")
        if (
            re.fullmatch(r"\w[\w.:-]*", parts.hostname or "")
            and parts.netloc == text.strip()
            and "@" not in text
        ):
            return parts.hostname or "", parts.port
    raise Malformed(f"{quoted(text)} is not an address; write it like example.org or example.org:2222")


def directions(
    address: str, port: int, fingerprint: str, invites: list[Invite], public: str = ""
) -> list[Line]:
    """What the host tells the guests. `public` is where they connect, if not where the server listens."""
    where = ip_address(address)
    host, public_port = read_public(public) if public else ("", None)
    host = host or (socket.gethostname() if where.is_unspecified else address)
    lines = [line(bold("Send each player their own invitation."), " The code is the password.")]
    for each in invites:
        lines += [[], *_invitation(each, host, public_port or port, fingerprint)]
    lines += [[], line("At the first login, ssh shows the fingerprint. It should be the same.")]
    lines += [line("Two who share a terminal give both codes as the password, with a space between.")]
    if public and where.is_loopback:
        tunnel = f"ssh -N -R 0.0.0.0:{public_port or port}:{address}:{port} YOU@{host}"
        lines += [line("Guests get in once a tunnel runs, such as this one:"), line(f"  {tunnel}")]
    elif where.is_loopback:
        lines += [
            line("Only this machine can connect. To let others in, host with one of these:"),
            line("  - on your LAN: --bind with this machine's address, or 0.0.0.0 for all"),
            line("  - on a VPN: --bind with this machine's address in the VPN"),
            line(f"  - through a tunnel to {address}, port {port}: --public with its far end"),
        ]
    elif where.is_unspecified and not public:
        lines.append(line(f"If guests cannot find {host}, give them this machine's address instead."))
    return [*lines, line(dim("`invites` shows this again. To select text, hold Shift (Option on a Mac)."))]


def _invitation(invite: Invite, host: str, port: int, fingerprint: str) -> list[Line]:
    """All that one person needs, to be pasted into a message."""
    fields = {"Host": host, "Port": port, "User": invite.user, "Password": invite.code}
    verb = "watch" if invite.user == WATCHERS else "join"
    return [
        line("  ", bold(invite.name), f", {verb} our Game of Life from a terminal:"),
        line(f"    ssh -p {port} {invite.user}@{host}"),
        line("    code: ", bold(invite.code)),
        line("  Or from PuTTY, or an SSH app on a tablet:"),
        *(line(f"    {name}: {value}") for name, value in fields.items()),
        line(f"  Fingerprint: {fingerprint}"),
    ]
