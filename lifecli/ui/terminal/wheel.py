"""The scrolling game's animation of the wheel. The number was chosen, and saved, before it starts."""

from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.keys import Keys

from lifecli.engine.chance import WHEEL
from lifecli.ui.terminal.device import Device, next_key
from lifecli.ui.text.styled import clip, dim, line

_FRAMES = (0.03, 0.03, 0.03, 0.04, 0.04, 0.05, 0.06, 0.08)


async def spin_wheel(device: Device, spinner: str) -> bool:
    """Returns False if a key cut it short."""
    output = device.output
    if waiting := get_typeahead(device.keys):
        store_typeahead(device.keys, waiting)
        return False
    async with device.key_presses() as pressed:
        try:
            for frame, seconds in enumerate(_FRAMES):
                lit = WHEEL[(3 * frame) % len(WHEEL)]
                face = [("car", f"[{n}]") if n == lit else dim(f" {n} ") for n in WHEEL]
                output.write(f"\r{output.painted(clip(line(f'{spinner} spins ', face), output.width - 1))}")
                if key := await next_key(pressed, seconds):
                    # Enter and Space only skip. Any other key is the start of a command, and is kept.
                    keys = [] if key.key in (Keys.Enter, " ") else [key]
                    store_typeahead(
                        device.keys, keys + [pressed.get_nowait() for _ in range(pressed.qsize())]
                    )
                    return False
        finally:
            output.write("\r\x1b[2K")
    return True
