"""Music for a toy band: marimba, bells, plucked bass and wood blocks."""

import band
import instruments
from notation import Note, beats, figure, held, pitch_of, shifted, tune
from score import Part, Player, Score
from shaping import Dice
from signals import Signal

BAR = 8


def _marimba(dice: Dice, note: Note, seconds: float) -> Signal:
    return instruments.marimba(pitch_of(note.key), 0.7)


def _bell(dice: Dice, note: Note, seconds: float) -> Signal:
    return instruments.bell(pitch_of(note.key), 1 + seconds)


def _ocarina(dice: Dice, note: Note, seconds: float) -> Signal:
    return instruments.ocarina(pitch_of(note.key), seconds)


LEAD = Player(_marimba, 0, 0.15, 0.3)
RIPPLE = Player(_marimba, -5, -0.4, 0.35)
BELLS = Player(_bell, -4, 0.35, 0.6)
OCARINA = Player(_ocarina, -3, 0.1, 0.5)
PAD = Player(band.strings, -11, -0.1, 0.7)
BASS = Player(band.pizzicato, -5, 0, 0.1)
DRUM = Player(band.frame_drum, -10, 0, 0.15)
BLOCKS = Player(band.sticks, -17, 0.5, 0.3)
SHAKER = Player(band.shaker, -22, -0.5)

# The tune piles up note on note, wobbles, and tumbles down.
PILE = """C5 r E5 r G5 r A5 G5 | r E5:2 C5 E5:2 r:2 | C5 r F5 r A5 r C6 A5 | r G5:2 D5 G5:2 r:2 |
          C5 r E5 r G5 r C6 D6 | E6 D6 E6 D6 C6:2 A5:2 | C6 A5 G5 F5 E5 D5 C5 D5 | D5:3 G4 r:4"""
PILE_CHORDS = "C Am F G C Am F G"
DRIFT = """A5:3 G5 E5:2 C5:2 | G5:3 E5 D5:4 | F5:3 E5 D5:2 A4:2 | E5:6 r:2 |
           A5:3 G5 A5:2 C6:2 | G5:3 E5 G5:4 | F5:2 E5:2 D5:2 C5:2 | D5:6 r:2"""
DRIFT_CHORDS = "F G Dm Am F C Dm G"
TIPTOE = """A4 r r C5 r r E5 r | r:4 D5 E5 C5 r | A4 r r C5 r r F5 r | r:4 E5 D5 G4 r |
            A4 r r E5 r r A5 r | r:4 G5 A5 E5 r | F5 r r D5 r r A4 r | B4:2 D5:2 G5:2 r:2"""
TIPTOE_CHORDS = "Am Am F G Am C Dm G"


def _groove(chords: str, force: float) -> list[Part]:
    return [(BASS, figure(chords, "0..2..3.", BAR, "C2"), force),
            (RIPPLE, figure(chords, ".2.34.3.", BAR, "F3"), force),
            (DRUM, beats("9..4..7.|8..4.47.", BAR, 8), force),
            (BLOCKS, beats("..7...8.|..7..5.7", BAR, 8), force),
            (SHAKER, beats("74647464", BAR, 8), force)]


def _air(chords: str) -> list[Part]:
    return [(PAD, held(chords, BAR, "G3"), 1), (BASS, figure(chords, "0.....2.", BAR, "C2"), 0.8),
            (RIPPLE, figure(chords, "02343234", BAR, "F3"), 0.8)]


def music_title() -> Score:
    score = Score(quaver=0.29, bar_length=BAR, hall_seconds=2.4)
    score.section(8, (BELLS, tune(PILE, BAR), 1), *_air(PILE_CHORDS))
    score.section(8, (OCARINA, tune(DRIFT, BAR), 1), *_air(DRIFT_CHORDS))
    score.section(8, (LEAD, tune(PILE, BAR), 1), (PAD, held(PILE_CHORDS, BAR, "G3"), 1),
                  *_groove(PILE_CHORDS, 0.9))
    return score


def music_match() -> Score:
    pile, drift, tiptoe = (tune(text, BAR) for text in (PILE, DRIFT, TIPTOE))
    score = Score(quaver=0.25, bar_length=BAR, hall_seconds=1.7)
    score.section(8, *_groove(TIPTOE_CHORDS, 0.9))
    score.section(8, (LEAD, tiptoe, 0.9), *_groove(TIPTOE_CHORDS, 0.9))
    score.section(8, (LEAD, shifted(pile, -12), 1), *_groove(PILE_CHORDS, 1))
    score.section(8, (OCARINA, drift, 1), (SHAKER, beats("74647464", BAR, 8), 1),
                  *_air(DRIFT_CHORDS))
    score.section(8, (BELLS, tiptoe, 0.9), (PAD, held(TIPTOE_CHORDS, BAR, "G3"), 1),
                  *_groove(TIPTOE_CHORDS, 0.9))
    score.section(8, (LEAD, pile, 1), (BELLS, pile, 0.6), (PAD, held(PILE_CHORDS, BAR, "G3"), 1),
                  *_groove(PILE_CHORDS, 1))
    return score


def victory() -> Score:
    chords = "C F G C"
    melody = tune("C5 E5 G5 C6 r G5 C6:2 | A5 C6 F6 C6 r A5 C6:2 | B5 G5 B5 D6 r B5 D6:2 | C6:8",
                  BAR)
    score = Score(quaver=0.14, bar_length=BAR, hall_seconds=2)
    score.section(4, (LEAD, melody, 1), (BELLS, melody, 1),
                  (Player(band.horn, -4, -0.2), held(chords, BAR, "G3"), 1),
                  (BASS, figure(chords, "0...2...", BAR, "C2"), 1),
                  (DRUM, beats("9...7.5.|9...7.5.|9.5.6789|9.......", BAR, 4), 1))
    return score
