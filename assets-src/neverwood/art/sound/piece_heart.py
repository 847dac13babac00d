"""The Heart of the Horde: war drums and horns in E Phrygian, which the ranger's tune defies."""

import band
import ranger_tune
from notation import Note, beats, figure, held, key_of, shifted, tune
from score import Part, Player, Score

BAR = 8
HORNS = Player(band.horn, 0.5, -0.25, 0.5)
LOW_HORNS = Player(band.horn, -4.5, 0.3, 0.35)
WHISTLE = Player(band.whistle, -3, 0.2, 0.5)
CHOIR = Player(band.choir, -6.5, 0.35, 0.7)
STRINGS = Player(band.strings, -7, -0.4, 0.6)
BASSES = Player(band.spiccato, -5, -0.15, 0.2)
GREAT_DRUM = Player(band.war_drum, 0, 0, 0.3)
LEFT_DRUM = Player(band.war_drum, -6.5, -0.55, 0.3)
RIGHT_DRUM = Player(band.war_drum, -7.5, 0.55, 0.3)
STICKS = Player(band.sticks, -15, 0.4, 0.3)
ANVIL = Player(band.anvil, -13, -0.45, 0.5)
GONG = Player(band.gong, -8, 0.15, 0.5)
CYMBAL = Player(band.swell, -11, -0.2, 0.6)

HORDE = """E3:3 F3 E3:2 B3:2 | B3:6 A3 G3 | A3:3 F3:3 C4:2 | B3:6 r:2 |
           E3:3 F3 E3:2 B3:2 | D4:3 B3:3 G3:2 | C4:3 A3:3 F3:2 | E3:6 r:2"""
HORDE_CHORDS = "Em Em F Em Em G F Em"
SIEGE = """A3:3 C4:3 E4:2 | E4:4 D4:2 C4:2 | B3:3 G3:3 B3:2 | E4:6 r:2 |
           F4:3 C4:3 F4:2 | G4:3 D4:3 G4:2 | A4:3 E4:3 A4:2 | A4:4 F4:4"""
SIEGE_CHORDS = "Am Am Em Em F G Am F"
ALARM = "r:8 | r:8 | E3:2 B3:6 | r:8 | r:8 | r:8 | E3:2 B3:4 C4:2 | D4:8"
OPENING_CHORDS = "Em D Em D Em A Bm Em"
ANSWER_CHORDS = "Em D Em D G A Bm Em"
GALLOP = "0-00-03-0-00-03-"
# Each is for the great, the left and the right drum.
STALK = ("9..7..8.|9..7..86", "........|.....5.6", "........|........|........|....4.5.6.6.7788")
MARCH = ("9..7..8.|9..7..8.|9..7..8.|9..7.788", "..6.5...6..5..6.",
         "....7......4.5..|....7......4.5..|....7......4.5..|....7...55667788")
CHARGE = ("9..79.7.|9..79.78", "7.457.457.457.56", "..7...7...7..57.|..7...7.5.7.6789")
DUEL = ("9.......|9.....7.|9.......|9.....7.|9..8..8.|9..8..8.|9.8.9.8.|98989899",
        "..757.757.7.8...|................|..757.75757.8.8.|................|"
        "7.57.57.7.57.57.|7.57.57.7.57.57.|7575757575757575|6666777788889999",
        "................|..757.757.8.....|................|..75757.757.8899|"
        ".5..5..6.5..5..6|.5..5..6.5..5.67|..7...7...7...7.|.6.6.7.7.8.8.9.9")


def _drums(patterns: tuple[str, str, str], bars: int, force: float) -> list[Part]:
    return [(drum, beats(pattern, BAR, bars, key_of(name)), force) for drum, name, pattern
            in zip((GREAT_DRUM, LEFT_DRUM, RIGHT_DRUM), ("B1", "E2", "B2"), patterns)]


def _basses(chords: str, force: float) -> Part:
    return BASSES, figure(chords, GALLOP, BAR, "D2"), force


def _roots(chords: str, pattern: str, force: float) -> Part:
    return LOW_HORNS, figure(chords, pattern, BAR, "D2"), force


def _marching(jig: str) -> list[Note]:
    """A strain of the ranger's tune, moved to E and squared from 6/8 into 4/4."""
    def squared(quaver: float) -> float:
        return 4 * (quaver // 3) + (0, 2, 3)[int(quaver % 3)]

    return [note._replace(start=squared(note.start),
                          length=squared(note.start + note.length) - squared(note.start))
            for note in shifted(tune(jig, 6), 2)]


def music_heart() -> Score:
    horde = tune(HORDE, BAR)
    gong = (GONG, [Note(0, BAR, 0)], 1.0)
    rise = (CYMBAL, [Note(7 * BAR, BAR, 0)], 1.0)
    sticks = (STICKS, beats("8.557.558.557.56", BAR, 8), 1.0)
    anvil = (ANVIL, beats("....9...|....9..6", BAR, 8), 1.0)
    score = Score(quaver=0.225, bar_length=BAR, hall_seconds=2.3)
    score.section(4, gong, *_drums(STALK, 4, 1), (LOW_HORNS, tune("E2:16", 2 * BAR), 0.7))
    score.section(4, _basses("Em Em Em F", 1), *_drums(MARCH, 4, 0.9))
    score.section(8, (HORNS, horde, 0.9), _basses(HORDE_CHORDS, 0.95), *_drums(MARCH, 8, 0.9))
    score.section(8, (HORNS, shifted(horde, 12), 0.95), (LOW_HORNS, horde, 1), anvil, rise,
                  (CHOIR, held(HORDE_CHORDS, BAR, "E3"), 0.9), _basses(HORDE_CHORDS, 1),
                  *_drums(MARCH, 8, 1))
    score.section(8, gong, (HORNS, tune(SIEGE, BAR), 1.05), _roots(SIEGE_CHORDS, "0-.0-.0-", 1),
                  (STRINGS, held(SIEGE_CHORDS, BAR, "A4"), 0.9), sticks, _basses(SIEGE_CHORDS, 1),
                  *_drums(CHARGE, 8, 0.95))
    score.section(8, gong, (HORNS, tune(ALARM, BAR), 0.8), sticks, rise, *_drums(DUEL, 8, 1.1))
    score.section(8, (HORNS, shifted(_marching(ranger_tune.OPENING), -24), 0.9),
                  (STRINGS, held(OPENING_CHORDS, BAR, "B3"), 1), _basses(OPENING_CHORDS, 0.8),
                  *_drums(STALK, 8, 0.85))
    score.section(8, (WHISTLE, _marching(ranger_tune.ANSWER), 1), rise, sticks,
                  (HORNS, shifted(_marching(ranger_tune.ANSWER), -12), 0.85),
                  (STRINGS, held(ANSWER_CHORDS, BAR, "G3"), 1.1), _basses(ANSWER_CHORDS, 1),
                  _roots(ANSWER_CHORDS, "0-------", 0.75), *_drums(MARCH, 8, 1))
    score.section(8, gong, (HORNS, shifted(horde, 12), 1.1), (LOW_HORNS, horde, 1.1), anvil, sticks,
                  (CHOIR, held(HORDE_CHORDS, BAR, "B3"), 1.1), _basses(HORDE_CHORDS, 1.1),
                  (STRINGS, held(HORDE_CHORDS, BAR, "B4"), 0.7), *_drums(CHARGE, 8, 1.05))
    score.section(4, _roots("Em F Em F", "0-.0-.0-", 1.1), _basses("Em F Em F", 1),
                  (CHOIR, held("Em F Em F", BAR, "E3"), 0.9), *_drums(MARCH, 4, 1),
                  (CYMBAL, [Note(3 * BAR, BAR, 0)], 1))
    return score
