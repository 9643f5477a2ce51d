"""The sounds' waveforms, and when each is played. No test makes a noise."""

import math
import wave
from array import array
from itertools import accumulate, pairwise

import pytest

from at_live import Live
from at_table import LOTTERY, two_players
from lifecli.ui.table import sound

TUNES = [sound.WHEEL, sound.GAIN, sound.LOSS, sound.WEDDING, sound.WIN]


@pytest.fixture
def heard(monkeypatch):
    tunes = []
    monkeypatch.setattr(sound, "play", tunes.append)
    monkeypatch.setattr(sound, "can_play", lambda: True)
    return tunes


@pytest.mark.parametrize("tune", TUNES)
def test_a_sound_is_short_soft_and_in_the_scale(tune):
    with wave.open(str(sound.file_of(tune))) as file:
        rate, data = file.getframerate(), array("h", file.readframes(file.getnframes()))
    assert len(data) < 2 * rate
    assert 2_000 < max(map(abs, data)) <= 32_768 / 4
    edges = [0, *accumulate(round(seconds * rate) for seconds in tune.seconds)]
    for start, end in pairwise(edges):
        note = data[start:end]
        assert abs(note[0]) + abs(note[-1]) < 10
        rising = [index for index in range(len(note) // 2) if note[index] < 0 <= note[index + 1]]
        hertz = rate * (len(rising) - 1) / (rising[-1] - rising[0])
        assert round(12 * math.log2(hertz / 261.63)) % 12 in (0, 2, 4, 7, 9)


def test_nothing_sounds_until_it_is_chosen(heard):
    with Live.at(LOTTERY, 1) as game:
        game.type("")
        assert heard == []
        game.type("undo", "yes", "settings sound on", "", "")
        assert heard[:2] == [sound.WHEEL, sound.GAIN]


@pytest.mark.no_cover
def test_a_wedding_and_a_win_have_their_tunes(heard):
    with Live.new("Ann", "cpu:Cy", pace="flow", fast=True, animate=False) as game:
        game.device.preferences.sound = True
        game.type("Ann: away")
    assert heard[-1] == sound.WIN
    with Live.at(two_players('at = "help-uncle", married = false'), 10) as game:
        game.device.preferences.sound = True
        game.type("")
    assert sound.WEDDING in heard


def test_a_guests_screen_makes_no_sound_at_the_host(heard):
    with Live.at(LOTTERY, 1) as game:
        game.console.context.autosave = None
        assert "unknown setting" in game.type("settings sound on").text


def test_a_machine_that_cannot_play_says_so(monkeypatch):
    monkeypatch.setattr(sound, "can_play", lambda: False)
    with Live.at(LOTTERY, 1) as game:
        assert "no program" in game.type("settings sound on").text
        assert not game.device.preferences.sound
