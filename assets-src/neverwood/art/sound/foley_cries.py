"""Throats: a buzzing source through the moving formants of a mouth."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np

from timbres import thud
from shaping import Dice, contour, driven, hiss, normalised, outdoors, swept, wander, whoosh
from signals import Signal, clock, faded, mix, oscillate

# A man's first four formants. "@" is the vowel of "cup".
VOWELS = {"a": (730, 1090, 2440, 3400), "e": (530, 1840, 2480, 3500), "o": (520, 840, 2410, 3300),
          "u": (320, 800, 2240, 3200), "@": (620, 1200, 2390, 3400), "r": (450, 1250, 1650, 3200)}
FORMANT_SHARPNESS = (5, 8, 12, 14)
FORMANT_LEVELS = (1, 0.8, 0.45, 0.3)


@dataclass(frozen=True)
class Throat:
    formant_scale: float
    roughness: float
    breath: float
    dullness: float
    drive: float
    chest: float


ORC = Throat(formant_scale=0.8, roughness=0.8, breath=0.4, dullness=0.6, drive=2.5, chest=0.3)
BOSS = Throat(formant_scale=0.66, roughness=1, breath=0.55, dullness=0.5, drive=3.5, chest=0.35)
WOMAN = Throat(formant_scale=1.19, roughness=0.1, breath=0.22, dullness=1.3, drive=1, chest=0.12)
RAVEN = Throat(formant_scale=1.5, roughness=0.9, breath=0.3, dullness=0.3, drive=2.5, chest=0)


def _utter(dice: Dice, throat: Throat, seconds: float, vowels: str, pitches: Sequence[float],
           levels: Sequence[float]) -> Signal:
    jitter = (0.008 + 0.07 * throat.roughness) * wander(dice, seconds, 110)
    pitch = contour(seconds, *pitches) * dice.uniform(0.92, 1.08) * (
        1 + jitter + 0.02 * wander(dice, seconds, 12))
    folds = oscillate(pitch, list(np.arange(1, 6000 // max(pitches)) ** -throat.dullness))
    # In a growl the false folds flap at half the pitch, and unevenly.
    flutter = 1 + throat.roughness * (0.6 * oscillate(pitch / 2) + 0.7 * wander(dice, seconds, 60))
    air = throat.breath * hiss(dice, seconds, 300, 6000) * (1 + 0.6 * oscillate(pitch))
    scale = throat.formant_scale * dice.uniform(0.95, 1.05)
    tracks = [scale * contour(seconds, *track) for track in zip(*(VOWELS[v] for v in vowels))]
    chest = (contour(seconds, 230 * scale, 230 * scale), 1.3, throat.chest)
    voice = swept((folds / folds.std() + air) * flutter,
                  [chest, *zip(tracks, FORMANT_SHARPNESS, FORMANT_LEVELS)])
    return normalised(faded(driven(voice, throat.drive) * contour(seconds, *levels), 0.012, 0.04))


def _scream(dice: Dice, seconds: float, pitches: Sequence[float], levels: Sequence[float],
            rasp: float) -> Signal:
    """A bird of prey's syrinx: nearly a whistle, torn by fast changes of pitch."""
    tear = 0.05 * wander(dice, seconds, 900) + 0.03 * np.sin(2 * np.pi * 95 * clock(seconds))
    pitch = contour(seconds, *pitches) * dice.uniform(0.95, 1.05)
    tone = oscillate(pitch * (1 + rasp * tear), (0.3, 1, 0.4, 0.22, 0.08))
    air = swept(hiss(dice, seconds, 800, 9000), [(2 * pitch, 5, 1), (3 * pitch, 6, 0.5)])
    level = contour(seconds, *levels) * (1 + 0.25 * wander(dice, seconds, 50))
    return normalised(faded(np.multiply(tone + 1.3 * rasp * air, level), 0.012, 0.04))


def _whistled(dice: Dice, seconds: float, *pitches: float) -> Signal:
    pitch = contour(seconds, *pitches) * (1 + 0.006 * wander(dice, seconds, 60))
    air = swept(hiss(dice, seconds, 800, 8000), [(pitch, 6, 1)])
    return faded(oscillate(pitch, (1, 0.05)) + 0.3 * air, 0.025, 0.05)


def hero_hurt(dice: Dice) -> Signal:
    vowels = ("a@@", "@@u", "ea@")[dice.randint(3)]
    return mix([(0, _utter(dice, WOMAN, 0.2, vowels, (330, 375, 310, 240), (0.7, 1, 0.5, 0.1))),
                (0.1, 0.15 * whoosh(dice, 0.22, (1400, 1000), (0, 1, 0.4, 0)))])


def hero_die(dice: Dice) -> Signal:
    cry = _utter(dice, WOMAN, 0.85, "aaa@o", (380, 450, 410, 340, 260, 190), (0.7, 1, 0.7, 0.3, 0))
    return outdoors(mix([(0, cry), (0.5, 0.15 * whoosh(dice, 0.6, (1300, 800), (0, 1, 0.4, 0))),
                         (0.8, 0.6 * thud(dice, 70, 0.3))]), 0.7, 0.2)


def hero_taunt(dice: Dice) -> Signal:
    """A jeering whistle, unlike the short one that her falcon knows."""
    return outdoors(mix([(0, _whistled(dice, 0.2, 1200, 1900, 2500)),
                         (0.3, _whistled(dice, 0.5, 1200, 2000, 2250, 1600, 1050))]), 0.6, 0.25)


def order(dice: Dice) -> Signal:
    return outdoors(mix([(0, 0.8 * _whistled(dice, 0.09, 1650, 1760, 1760)),
                         (0.11, _whistled(dice, 0.18, 1800, 2300, 2349, 2349))]), 0.4, 0.2)


def falcon_screech(dice: Dice) -> Signal:
    return outdoors(mix([(0, 0.7 * _scream(dice, 0.09, (1150, 1550, 1500), (0.4, 1, 0.4), 0.4)),
                         (0.11, _scream(dice, 0.85, (1400, 1560, 1480, 1380, 1270, 1100),
                                        (0.7, 1, 0.9, 0.65, 0.35, 0), 0.9))]), 0.7, 0.3)


def falcon_hurt(dice: Dice) -> Signal:
    return mix([(0.1 * yelp, 0.75 ** yelp * _scream(
        dice, 0.085, (1250 - 70 * yelp, 1700 - 90 * yelp, 1200), (0.6, 1, 0.3), 0.8))
        for yelp in range(3)])


def buzzard_cry(dice: Dice) -> Signal:
    return outdoors(_scream(dice, 0.7, (520, 790, 740, 660, 590, 470), (0.4, 1, 0.8, 0.6, 0.3, 0),
                            1.7), 0.6, 0.3)


def raven_caw(dice: Dice) -> Signal:
    return outdoors(mix([(0.38 * caw, _utter(dice, RAVEN, 0.29, "raa@", (270, 345, 330, 250),
                                             (0.5, 1, 0.9, 0.2))) for caw in range(2)]), 0.6, 0.25)


def orc_growl(dice: Dice) -> Signal:
    vowels = ("ur@ru", "rro@r", "u@oou")[dice.randint(3)]
    return _utter(dice, ORC, dice.uniform(0.7, 1.05), vowels, dice.uniform(55, 88, 5).tolist(),
                  (0.1, 0.8, dice.uniform(0.5, 1), 1, 0.5, 0))


def orc_alert(dice: Dice) -> Signal:
    """A grunt of surprise, and then a shout."""
    vowels = ("raaa@", "uoaar", "reaa@")[dice.randint(3)]
    return outdoors(mix([(0, 0.6 * _utter(dice, ORC, 0.17, "u@@", (85, 105, 150), (0.4, 1, 0.4))),
                         (0.24, _utter(dice, ORC, 0.55, vowels, (115, 185, 190, 165, 110),
                                       (0.5, 1, 1, 0.7, 0)))]), 0.5, 0.2)


def orc_attack(dice: Dice) -> Signal:
    vowels = ("rraa", "u@aa", "rea@", "uoa@")[dice.randint(4)]
    return _utter(dice, ORC, dice.uniform(0.36, 0.48), vowels, (85, 115, 165, 155, 100),
                  (0.25, 0.6, 1, 0.9, 0))


def orc_hurt(dice: Dice) -> Signal:
    vowels = ("a@u", "o@u", "e@r", "@ou")[dice.randint(4)]
    return _utter(dice, ORC, dice.uniform(0.22, 0.3), vowels, (175, 190, 125, 85), (0.9, 1, 0.5, 0))


def orc_die(dice: Dice) -> Signal:
    seconds = dice.uniform(0.9, 1.15)
    return mix([(0, _utter(dice, ORC, seconds, "aa@oru", (165, 200, 150, 105, 65, 38),
                           (0.8, 1, 0.8, 0.5, 0.35, 0))), (0.75, 0.7 * thud(dice, 58, 0.35))])


def boss_roar(dice: Dice) -> Signal:
    levels = (0.15, 0.8, 1, 1, 0.9, 0.55, 0)
    return outdoors(mix([(0, gain * _utter(dice, BOSS, 1.9, "uraaaao",
                                           [pitch * step for step in (0.5, 0.9, 1, 1, 0.85, 0.45)],
                                           levels))
                         for pitch, gain in ((140, 1), (68, 0.8), (215, 0.35))]), 1, 0.35)
