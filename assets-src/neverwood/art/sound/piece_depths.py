"""The Depths of Neverwood: the ranger's tune over a drone, with the horde's flat second near."""

import band
import ranger_tune
from notation import Note, beats, figure, held, key_of, shifted, tune
from score import Part, Player, Score

BAR = 6
WHISTLE = Player(band.whistle, 0, 0.1, 0.5)
FIDDLE = Player(band.fiddle, -2.5, 0.4, 0.45)
HARP = Player(band.harp, -3, -0.4, 0.45)
HIGH_HARP = Player(band.harp, -2, -0.15, 0.7)
STRINGS = Player(band.strings, -9, 0.3, 0.6)
BASS = Player(band.pizzicato, -9, 0, 0.15)
DRONE = Player(band.drone, -10, 0, 0.2)
DRUM = Player(band.frame_drum, -7, 0.15, 0.2)
SHAKER = Player(band.shaker, -23, -0.5)
CYMBAL = Player(band.swell, -17, -0.3, 0.7)

OPENING_CHORDS = "Dm C Dm C Dm G Am Dm"
ANSWER_CHORDS = "Dm C Dm C F G Am Dm"
TURN_CHORDS = "Dm C F G Am C Dm Am"
# The tune's first bars, bent into the Phrygian mode.
SHADOW = """D3:2 A3 A3 G3 A3 | Bb3:3 G3:2 Eb3 | F3:2 Eb3 D3:3 | r:6 |
            G3:2 D4 D4 C4 D4 | Eb4:3 Bb3:2 G3 | C4:2 Bb3 G3:2 Eb3 | D3:5 r |
            Bb3:3 D4:3 | Eb4:3 G4:3 | G4:2 F4 Eb4:2 C4 | D4:6"""
SHADOW_CHORDS = "D5 Eb D5 Eb Gm Eb Cm D5 Gm Eb Cm D5"
HEARTBEAT = "85....|......"
WALK = "9..5.4|8.46.4"
JIG = "9.4634|8.4634|9.4634|834756"


def _drone(bars: int, force: float, names: str = "D2 A2") -> Part:
    return DRONE, [Note(0, bars * BAR, key_of(name)) for name in names.split()], force


def _rise(bar: int) -> Part:
    return CYMBAL, [Note(bar * BAR, BAR, 0)], 1


def music_depths() -> Score:
    opening, answer, turn, counter = (tune(text, BAR) for text in (
        ranger_tune.OPENING, ranger_tune.ANSWER, ranger_tune.TURN, ranger_tune.COUNTER))
    score = Score(quaver=0.265, bar_length=BAR, hall_seconds=2.8)
    score.section(
        8, _drone(8, 1), (HARP, figure("D5 D5 Eb D5 D5 D5 Eb Csus", "0.1.2.", BAR, "C3"), 0.8),
        (HIGH_HARP, tune("r:6 | r:3 A5 D6 A5 | Bb5:6 | A5:6 | r:6 | r:3 D5 A5 G5 | Eb5:6 | r:6",
                         BAR), 0.7),
        (DRUM, beats(HEARTBEAT, BAR, 8), 0.8))
    score.section(
        8, _drone(8, 0.9), (WHISTLE, shifted(opening, -12), 0.85),
        (HARP, figure(OPENING_CHORDS, "0.24.2", BAR, "G2"), 0.85),
        (DRUM, beats(HEARTBEAT, BAR, 8), 0.8))
    score.section(
        8, _drone(8, 0.8), (WHISTLE, shifted(answer, -12), 0.95),
        (HARP, figure(ANSWER_CHORDS, "023432", BAR, "G2"), 0.9), (DRUM, beats(WALK, BAR, 8), 0.8))
    score.section(
        8, (WHISTLE, turn, 0.8), (HARP, figure(TURN_CHORDS, "023453", BAR, "G2"), 0.95),
        (STRINGS, held(TURN_CHORDS, BAR, "G3"), 0.9), (DRUM, beats(WALK, BAR, 8), 0.9),
        (BASS, figure(TURN_CHORDS, "0..0..", BAR, "E2"), 0.9), _rise(7))
    score.section(
        12, _drone(12, 1.2, "D2 D3"), (FIDDLE, tune(SHADOW, BAR), 1.1),
        (HIGH_HARP, figure(SHADOW_CHORDS, "...42.", BAR, "C4"), 0.6),
        (STRINGS, held(SHADOW_CHORDS, BAR, "D4"), 0.55),
        (DRUM, beats("96....|......|96....|....34", BAR, 12), 0.9))
    score.section(
        8, _drone(8, 0.7), (HIGH_HARP, opening, 1.1),
        (HARP, figure(OPENING_CHORDS, "0.23..", BAR, "G2"), 0.8),
        (FIDDLE, shifted(counter, -12), 0.6), (SHAKER, beats("7.46.4", BAR, 8), 0.8))
    score.section(
        8, _drone(8, 0.7), (FIDDLE, shifted(turn, -12), 1.25),
        (HARP, figure(TURN_CHORDS, "023453", BAR, "G2"), 0.95), (DRUM, beats(JIG, BAR, 8), 0.9),
        (BASS, figure(TURN_CHORDS, "0..0.2", BAR, "E2"), 1), (SHAKER, beats("746746", BAR, 8), 0.9),
        _rise(7))
    score.section(
        8, _drone(8, 0.9), (WHISTLE, answer, 0.95), (FIDDLE, counter, 0.8),
        (HARP, figure(ANSWER_CHORDS, "023432", BAR, "G2"), 1), (DRUM, beats(JIG, BAR, 8), 1),
        (STRINGS, held(ANSWER_CHORDS, BAR, "F3"), 1), (SHAKER, beats("746746", BAR, 8), 1),
        (BASS, figure(ANSWER_CHORDS, "0..0.2", BAR, "E2"), 1))
    score.section(
        8, _drone(8, 1), (HARP, figure("Dm C Dm Eb Dm C Eb Eb", "0.24..", BAR, "G2"), 0.8),
        (WHISTLE, tune("""D4:2 A4 ~A4 G4 A4 | G4:6 | r:6 | r:6 |
                          D4:2 A4 ~A4 G4 F4 | E4:6 | Eb4:6 | r:6""", BAR), 0.75),
        (DRUM, beats(HEARTBEAT, BAR, 8), 0.8))
    return score
