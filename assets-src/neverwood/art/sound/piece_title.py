"""The front end: the ranger's tune at a dancing pace, with its third raised to D Mixolydian."""

import band
import ranger_tune
from notation import Note, beats, figure, held, shifted, tune
from score import Part, Player, Score

BAR = 6
WHISTLE = Player(band.whistle, 0, 0.1, 0.4)
FIDDLE = Player(band.fiddle, -2, 0.4)
HORN = Player(band.horn, -1.5, -0.2, 0.6)
HARP = Player(band.harp, -3.5, -0.45)
HIGH_HARP = Player(band.harp, -1.5, 0.2, 0.55)
STRINGS = Player(band.strings, -8.5, 0.25, 0.6)
BASS = Player(band.pizzicato, -7.5, 0, 0.15)
DRUM = Player(band.frame_drum, -7.5, 0.1, 0.2)
SHAKER = Player(band.shaker, -21, -0.5)
CYMBAL = Player(band.swell, -16, -0.3, 0.7)

TUNE_CHORDS = "D C D C D G Am D"
TURN_CHORDS = "D C D G Am C D Am"
# The opening strain as a fiddler would fill it in.
DANCE = """D5 F#5 A5 ~A5 G5 A5 | C6 G5 E5 ~G5 E5 C5 | D5 F#5 A5 D6 A5 F#5 | ~G5 F#5 G5 E5 D5 C5 |
           D5 F#5 A5 ~A5 G5 A5 | B5 G5 B5 ~D6 C6 B5 | A5 G5 F#5 ~E5 D5 C5 | D5 E5 D5 ~D5:2 r"""
AIR = """B3:3 D4:3 | A4:5 F#4 | G4:3 E4:2 G4 | F#4:5 r |
         B3:3 D4:2 G4 | A4:3 D4:3 | E4:2 G4 C5:2 B4 | G4:5 r"""
AIR_CHORDS = "G D Em Bm G D C C"
AIR_END = """~D5:3 B4:3 | A4:3 F#4:2 A4 | ~B4:3 G4:2 E4 | F#4:3 D4:2 r |
             E4:2 G4 C5:3 | ~B4:2 A4 G4:3 | A4:3 C5:3 | E5:5 r"""
AIR_END_CHORDS = "G D Em Bm C G Am Am"
LILT = "9..6.4|8.46.4"
JIG = "9.4734|8.4734|9.4734|945867"


def _rhythm(chords: str, drum: str, force: float) -> list[Part]:
    return [(HARP, figure(chords, "023432", BAR, "G2"), force),
            (BASS, figure(chords, "0..2..", BAR, "C2"), force), (DRUM, beats(drum, BAR, 8), force)]


def music_title() -> Score:
    opening, answer, turn, counter = (tune(text.replace("F", "F#"), BAR) for text in (
        ranger_tune.OPENING, ranger_tune.ANSWER, ranger_tune.TURN, ranger_tune.COUNTER))
    dance = tune(DANCE, BAR)
    shaker = (SHAKER, beats("846746", BAR, 8), 1.0)
    rise = (CYMBAL, [Note(7 * BAR, BAR, 0)], 1.0)
    score = Score(quaver=0.2, bar_length=BAR, hall_seconds=2.2)
    score.section(4, (HARP, figure("D C G D", "023456", BAR, "G2"), 1),
                  (STRINGS, held("D C G D", BAR, "A3"), 0.7))
    score.section(8, (HIGH_HARP, opening, 1), (STRINGS, held(TUNE_CHORDS, BAR, "A3"), 0.6),
                  (HARP, figure(TUNE_CHORDS, "0.24.2", BAR, "G2"), 0.9))
    score.section(8, (WHISTLE, answer, 0.85), *_rhythm(TUNE_CHORDS, LILT, 0.85))
    score.section(8, (WHISTLE, turn, 0.85), (STRINGS, held(TURN_CHORDS, BAR, "A3"), 0.9),
                  *_rhythm(TURN_CHORDS, LILT, 0.9))
    score.section(8, (WHISTLE, answer, 0.95), (FIDDLE, counter, 0.8), shaker,
                  *_rhythm(TUNE_CHORDS, LILT, 0.95))
    score.section(8, (FIDDLE, shifted(dance, -12), 1.3), shaker, (DRUM, beats(JIG, BAR, 8), 0.95),
                  (HIGH_HARP, figure(TUNE_CHORDS, "..4..5", BAR, "G3"), 0.7),
                  (BASS, figure(TUNE_CHORDS, "0.32.3", BAR, "C2"), 1))
    score.section(8, (WHISTLE, dance, 0.95), (FIDDLE, shifted(dance, -12), 0.9), shaker, rise,
                  *_rhythm(TUNE_CHORDS, JIG, 1))
    score.section(8, (HORN, tune(AIR, BAR), 0.85), (STRINGS, held(AIR_CHORDS, BAR, "D3"), 0.9),
                  (HARP, figure(AIR_CHORDS, "0.35..", BAR, "G2"), 0.85))
    score.section(8, (WHISTLE, shifted(tune(AIR_END, BAR), 12), 0.8), rise,
                  (HORN, shifted(tune(AIR_END, BAR), -12), 0.65),
                  (STRINGS, held(AIR_END_CHORDS, BAR, "G3"), 1.1),
                  (HARP, figure(AIR_END_CHORDS, "023456", BAR, "G2"), 0.9),
                  (DRUM, beats("......|" * 4 + "6.....|6..4..|7..5.4|745678", BAR, 8), 1))
    score.section(8, (WHISTLE, opening, 1), (HORN, shifted(counter, -12), 0.75), shaker,
                  (STRINGS, held(TUNE_CHORDS, BAR, "A3"), 1), *_rhythm(TUNE_CHORDS, JIG, 1))
    score.section(8, (WHISTLE, turn, 0.9), (FIDDLE, shifted(turn, -12), 0.95), shaker, rise,
                  (STRINGS, held(TURN_CHORDS, BAR, "F#3"), 1.1), *_rhythm(TURN_CHORDS, JIG, 1))
    score.section(8, (WHISTLE, answer, 1), (HORN, shifted(answer, -24), 0.85), shaker,
                  (FIDDLE, counter, 0.8), (STRINGS, held(TUNE_CHORDS, BAR, "A3"), 1.1),
                  *_rhythm(TUNE_CHORDS, JIG, 1.05))
    score.section(8, (HIGH_HARP, answer, 0.9), (FIDDLE, shifted(counter, -12), 0.6),
                  (HARP, figure(TUNE_CHORDS, "0.24.2", BAR, "G2"), 0.85))
    score.section(4, (WHISTLE, tune("~B4:3 D5:3 | E5:3 G5:3 | ~A5:6 | G5:5 r", BAR), 0.65),
                  (HARP, figure("G C Am C", "023432", BAR, "G2"), 0.85),
                  (STRINGS, held("G C Am C", BAR, "A3"), 0.7))
    return score
