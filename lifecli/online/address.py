"""How guests reach the game: the listening socket, the host key, and the directions that are printed."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import asyncssh
from filelock import FileLock

from lifecli.errors import FileError, LifeError
from lifecli.files.writer import write_whole
from lifecli.online.invites import Invite
from lifecli.saves import folder
from lifecli.ui.text.styled import Line, bold, dim, line
from lifecli.words import quoted

USUAL_PORT = 1960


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


def directions(address: str, port: int, fingerprint: str, invites: list[Invite]) -> list[Line]:
    """What the host tells the guests."""
    where = ip_address(address)
    host = socket.gethostname() if where.is_unspecified else address
    lines = [line(bold("Send each player their own command and code."), " The code is the password.")]
    for each in invites:
        lines += [line("  ", bold(each.name)), line(f"    ssh -p {port} {each.user}@{host}")]
        lines += [line("    code: ", bold(each.code))]
    lines += [line("At the first login, ssh shows this fingerprint:"), line(f"  {fingerprint}")]
    if where.is_loopback:
        lines += [
            line("Only this machine can connect. To let others in, host with one of these:"),
            line("  - on your LAN: --bind with this machine's address, or 0.0.0.0 for all"),
            line("  - on a VPN: --bind with this machine's address in the VPN"),
            line(f"  - through a tunnel: forward a TCP port to {address}, port {port}"),
        ]
    elif where.is_unspecified:
        lines.append(line(f"If guests cannot find {host}, give them this machine's address instead."))
    return [*lines, line(dim("`invites` shows this again. `Bob: away` has a computer mind a seat."))]
