"""The settings that are remembered from one game to the next, each as the word that chose it.

They are a convenience: a file that cannot be read is treated as if there were none.
"""

import json
from contextlib import suppress

from lifecli.errors import LifeError
from lifecli.files import fields
from lifecli.files.reader import read_text
from lifecli.files.writer import write_whole
from lifecli.saves import folder

_NAME = "settings.json"


def read_settings() -> dict[str, str]:
    with suppress(LifeError, OSError, ValueError, RecursionError):
        if (path := folder.home() / _NAME).is_file():
            return {name: str(word) for name, word in fields.table(json.loads(read_text(path))).items()}
    return {}


def write_setting(name: str, word: str) -> None:
    data = json.dumps({**read_settings(), name: word}, indent=2)
    write_whole(folder.make_home() / _NAME, f"{data}\n".encode(), private=True)
