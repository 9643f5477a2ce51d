"""The rules on screen, with the figures of the game in hand."""

import re
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.errors import Malformed
from lifecli.language import rules_text
from lifecli.ui.text.styled import Line, bold, dim, line
from lifecli.words import fold, unknown


def _styled(text: str) -> Line:
    return [("bold" if index % 2 else "", piece) for index, piece in enumerate(text.split("`"))]


def gists(edition: Edition[Any]) -> dict[str, str]:
    return {topic: lines[0] for topic, lines in rules_text.topics(edition).items()}


def topics(edition: Edition[Any]) -> list[str]:
    """The topics to offer, without those of what a variant has taken away."""
    return [topic for topic, lines in rules_text.topics(edition).items() if lines != [rules_text.NEVER]]


def rules(edition: Edition[Any], text: str = "") -> list[Line]:
    """One topic; or, with none named, the goal and the list of topics."""
    sections = rules_text.topics(edition)
    if not text:
        names = ", ".join(topic.lower() for topic in topics(edition))
        return [_styled(sections["Goal"][0]), line(dim("Topics, for `rules TOPIC`: "), names)]
    topic = heading(edition, text) or _mentioning(sections, text)
    return [line(bold(topic)), *map(_styled, sections[topic])]


def heading(edition: Edition[Any], text: str) -> str:
    """The topic that `text` names, in whole or in part; "" if none."""
    wanted = fold(text.replace("-", " ").replace("_", " "))
    for match in (str.__eq__, str.startswith, str.__contains__):
        for topic in rules_text.topics(edition):
            if match(fold(topic), wanted) or fold(topic) == wanted.removesuffix("s"):
                return topic
    return ""


def _mentioning(sections: dict[str, list[str]], text: str) -> str:
    """The topic that speaks of something most."""
    word = re.compile(rf"\b{re.escape(fold(text).removesuffix('s'))}s?\b")
    mentions = {topic: len(word.findall(fold(" ".join(body)))) for topic, body in sections.items()}
    best = max(mentions, key=mentions.__getitem__)
    if not mentions[best]:
        raise Malformed(unknown("topic", text, [topic.lower() for topic in sections]))
    return best
