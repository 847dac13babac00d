"""The Field of the Fallen: a lament in A minor, over a bass that goes on tiptoe."""

import band
from notation import Note, beats, figure, held, key_of, shifted, tune
from score import Player, Score

BAR = 8
WHISTLE = Player(band.whistle, -0.5, 0.15, 0.6)
FIDDLE = Player(band.fiddle, 0, -0.1, 0.5)
FAR_HORN = Player(band.horn, -5, 0.6, 1.3)
HARP = Player(band.harp, -4.5, -0.45, 0.6)
STRINGS = Player(band.strings, -8, 0.35, 0.6)
CHOIR = Player(band.choir, -8, -0.3, 0.8)
BASS = Player(band.pizzicato, -6, 0.1, 0.25)
DRUM = Player(band.war_drum, -12, 0, 0.5)
TWIGS = Player(band.sticks, -19, 0.55, 0.7)
SHAKER = Player(band.shaker, -24, -0.5)

LAMENT = """E4:3 A4 B4 ~C5:2 B4 | A4:4 r F4 G4 A4 | ~G4:3 E4 C5:2 G4:2 | B4:2 G4 E4:4 r |
            F4:3 A4 ~D5:3 C5 | C5:2 B4 A4 E4:3 A4 | ~B4:3 G4 E4:2 G4:2 | A4:6 r:2"""
LAMENT_CHORDS = "Am F C Em Dm Am Em Am"
UNDER_LAMENT = """A3:4 E3:4 | F3:4 C3:4 | E3:6 G3:2 | G3:4 B3:4 |
                  A3:4 F3:4 | E3:4 C3:4 | E3:4 B2:4 | C3:6 r:2"""
GRIEF = """A4:2 C5:2 F5:3 E5 | D5:4 B4:2 G4:2 | G4:2 B4:2 E5:3 D5 | C5:3 B4 A4:3 r |
           A4:2 D5:2 F5:2 A5:2 | A5:3 G5 F5:2 C5:2 | E5:4 B4:2 A4:2 | G#4:6 r:2"""
GRIEF_CHORDS = "F G Em Am Dm F Esus E"
# The horde's call, as the last level will play it in full.
WATCH = "A2:3 Bb2 A2:2 E3:2 | F3:6 r:2 | A3:3 Bb3 A3:2 E4:2 | D4:3 Bb3:4 r"
WATCH_CHORDS = "A5 Bb A5 Bb"
FAREWELL = "F5:3 A5 D6:3 C6 | C6:2 B5 A5 E5:3 A5 | B5:3 G5 E5:2 G5:2 | A5:8 | r:2 A5 G5 F5:4 | E5:8"
FAREWELL_CHORDS = "Dm Am Em Am F Em"
TIPTOE = "0..2.3.2"
CREEP = "0..0..2.3..0.2.."
DRUM_KEY = key_of("A1")


def music_field() -> Score:
    lament = tune(LAMENT, BAR)
    twigs = "....7..4|....7...|....7..4|....7.45"
    score = Score(quaver=0.4, bar_length=BAR, hall_seconds=3.2)
    score.section(
        4, (BASS, figure("Am Am F Em", TIPTOE, BAR, "E2"), 1.1), (TWIGS, beats(twigs, BAR, 4), 1),
        (HARP, tune("r:2 E5 B4 C5:4 | r:4 B4 A4 E4:2 | r:2 E5 B4 C5:2 A4:2 | B4:4 G4:4", BAR), 0.9),
        (STRINGS, [Note(0, 4 * BAR, key_of("E4")), Note(0, 3 * BAR, key_of("A3"))], 0.7))
    score.section(
        8, (FIDDLE, shifted(lament, -12), 0.8), (BASS, figure(LAMENT_CHORDS, TIPTOE, BAR, "E2"), 1),
        (HARP, figure(LAMENT_CHORDS, "..4...5.", BAR, "E3"), 0.85),
        (TWIGS, beats(twigs, BAR, 8), 1))
    score.section(
        8, (WHISTLE, shifted(lament, 12), 0.9), (FIDDLE, tune(UNDER_LAMENT, BAR), 0.5),
        (BASS, figure(LAMENT_CHORDS, TIPTOE, BAR, "E2"), 1), (SHAKER, beats("37373735", BAR, 8), 1),
        (HARP, figure(LAMENT_CHORDS, ".2345.43", BAR, "A2"), 0.9),
        (DRUM, beats("7..4....|........", BAR, 8, DRUM_KEY), 0.9))
    score.section(
        8, (FIDDLE, tune(GRIEF, BAR), 1), (STRINGS, held(GRIEF_CHORDS, BAR, "E3"), 1.1),
        (STRINGS, figure(GRIEF_CHORDS, "0", BAR, "D2"), 1.5),
        (CHOIR, held(GRIEF_CHORDS, BAR, "A3"), 1), (DRUM, beats("8......4", BAR, 8, DRUM_KEY), 1),
        (HARP, figure(GRIEF_CHORDS, "02345432", BAR, "A2"), 0.95),
        (BASS, figure(GRIEF_CHORDS, "0...0...", BAR, "E2"), 1))
    score.section(
        4, (FAR_HORN, tune(WATCH, BAR), 0.8), (BASS, figure(WATCH_CHORDS, CREEP, BAR, "E2"), 1.1),
        (TWIGS, beats("..5...7...5..47.", BAR, 4), 1), (SHAKER, beats("7353" * 4, BAR, 4), 1),
        (DRUM, beats("8..5....", BAR, 4, DRUM_KEY), 1),
        (STRINGS, [Note(0, 4 * BAR, key_of("A4"))], 0.9))
    score.section(
        6, (HARP, tune(FAREWELL, BAR), 1.4), (CHOIR, held(FAREWELL_CHORDS, BAR, "G3"), 0.7),
        (BASS, figure(FAREWELL_CHORDS, TIPTOE, BAR, "E2"), 0.9), (TWIGS, beats(twigs, BAR, 6), 0.8))
    return score
