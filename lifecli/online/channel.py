"""The output to one guest. It never blocks or raises, because it often runs within another's move."""

import asyncio
import select
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from lifecli.online import limits

_READ_ATTEMPTS = 3


class Channel:
    """The sending half of an SSH channel. What is written together is sent as one packet."""

    def __init__(self, channel: asyncssh.SSHServerChannel[str], sent: Callable[[], None]) -> None:
        """`sent` is called after each packet."""
        self.newline = "\n"
        self._channel = channel
        self._connection = channel.get_extra_info("connection")
        self._sent = sent
        self._unsent: list[str] = []

    def write(self, text: str) -> None:
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._send_after_reading, _READ_ATTEMPTS)
        self._unsent.append(text)

    def _send_after_reading(self, attempts: int) -> None:
        """Keys that came while the host was busy must not pass for an answer to the prompt that goes now."""
        with suppress(OSError, ValueError, TypeError):
            if attempts and select.select([self._connection.get_extra_info("socket")], [], [], 0)[0]:
                asyncio.get_running_loop().call_later(0, self._send_after_reading, attempts - 1)
                return
        self._send()

    def _send(self) -> None:
        text, self._unsent = "".join(self._unsent), []
        with suppress(BrokenPipeError):
            self._channel.write(text.replace("\n", self.newline))
        self._sent()
        # What the client's window allows waits in the transport's buffer, to which asyncssh sets no limit.
        buffers = filter(None, [self._channel, getattr(self._connection, "_transport", None)])
        if sum(buffer.get_write_buffer_size() for buffer in buffers) > limits.UNSENT_BYTES:
            self._connection.abort()

    async def round_trip(self) -> None:
        """Returns once the client has received all that was sent. Every client answers a keepalive."""
        with suppress(asyncssh.Error, OSError):
            # asyncssh sends keepalives by itself, and has no public way to wait for one.
            await self._connection._make_global_request(b"keepalive@openssh.com")

    def close(self, status: int) -> None:
        self._send()
        self._channel.exit(status)
