"""The music. A bar has eight quavers."""

import arcade_band as band
from notation import beats, figure, held, shifted, tune
from score import Part, Player, Score

BAR = 8
LEAD = Player(band.lead, 0, 0.05, 0.35)
ARPEGGIO = Player(band.arpeggio, -6, -0.5, 0.4)
PAD = Player(band.pad, -7, 0.45, 0.6)
BASS = Player(band.bass, -2.5, 0, 0.03)
KICK = Player(band.kick, -4, 0, 0.02)
SNARE = Player(band.snare, -8, 0.1, 0.35)
HAT = Player(band.hat, -16, 0.4, 0.1)

THEME = """A4:3 E5:3 D5 C5 | C5:3 A4:3 F4:2 | G4:3 C5:3 D5 E5 | D5:6 B4:2 |
           A4:3 E5:3 G5 A5 | A5:3 F5:3 C5:2 | D5:3 F5:3 E5 D5 | E5:7 r"""
THEME_CHORDS = "Am F C G Am F Dm E"
FOUR_ON_THE_FLOOR = "9.9.9.9."


def _drums(bars: int, kick: str) -> list[Part]:
    snare = "..9...9.|..9...9.|..9...9.|....9.......9579"
    return [(KICK, beats(kick, BAR, bars), 1), (SNARE, beats(snare, BAR, bars), 1),
            (HAT, beats("4383438343834385", BAR, bars), 1)]


def _backing(chords: str, bass: str, arpeggio: str) -> list[Part]:
    return [(BASS, figure(chords, bass, BAR, "E1"), 1), (PAD, held(chords, BAR, "G3"), 1),
            (ARPEGGIO, figure(chords, arpeggio, BAR, "E3"), 1)]


def _battle(quaver: float, verse: tuple[str, str], chorus: tuple[str, str], bass: str,
            arpeggio: str, kick: str) -> Score:
    """The verse and chorus are each a tune and its chords, of eight bars."""
    score = Score(quaver, BAR, hall_seconds=1.8)
    score.section(8, *_backing(verse[1], bass, arpeggio), *_drums(8, kick))
    for melody, chords in (verse, chorus):
        score.section(8, (LEAD, tune(melody, BAR), 1), *_backing(chords, bass, arpeggio),
                      *_drums(8, kick))
    rest = " ".join(chorus[1].split()[4:])
    score.section(4, *_backing(rest, "0---0-3-", arpeggio[::-1]),
                  (HAT, beats(".7.7.7.7", BAR, 4), 1))
    return score


def music_title() -> Score:
    score = Score(0.29, BAR, hall_seconds=3)
    ripple = "0234543202345432"
    score.section(4, *_backing("Am F Dm E", "0--0--0-", ripple))
    score.section(8, (LEAD, tune(THEME, BAR), 0.9), *_backing(THEME_CHORDS, "00000003", ripple),
                  *_drums(8, "9...9..5"))
    score.section(4, *_backing("F G Am Am", "0--0--3-", "3456543234565432"),
                  (KICK, beats("7.......", BAR, 4), 1))
    return score


def music_patrol() -> Score:
    verse = """A4 r A4 C5 r A4 E5:2 | D5 C5 A4:4 r:2 | F4 r F4 A4 r F4 C5:2 | B4 A4 G4:4 r:2 |
               A4 r A4 C5 r E5 G5:2 | E5 D5 E5:4 r:2 | F5:2 E5 C5:2 A4 C5 D5 | B4:6 r:2"""
    return _battle(0.235, (verse, "Am Am F G Am Am F E"), (THEME, THEME_CHORDS), "03030303",
                   "0232023402320243", FOUR_ON_THE_FLOOR)


def music_deep() -> Score:
    verse = """D5:3 A4:3 F4:2 | G4 A4:5 r:2 | Bb4:3 F5:3 D5:2 | E5 C5:5 r:2 |
               D5:3 A5:3 F5:2 | G5 F5 E5 D5:3 r:2 | G4:2 Bb4:2 D5:2 F5:2 | E5:4 C#5:3 r"""
    chorus = """F5:2 F5 G5:2 F5 D5:2 | E5:2 E5 G5:2 E5 C5:2 | A5:3 G5 F5:2 E5:2 | D5:6 r:2 |
                F5:2 F5 G5:2 A5 Bb5:2 | G5:3 E5:3 C5:2 | E5:2 A5:2 G5:2 E5:2 | C#5:4 A4:3 r"""
    return _battle(0.22, (verse, "Dm Dm Bb C Dm Dm Gm A"), (chorus, "Bb C Dm Dm Bb C A A"),
                   "0-00-0300-00-032", "0235320235320243", "9..7..9.|9..79...")


def music_siege() -> Score:
    verse = """E4 E4 r E4 G4 E4 B4:2 | C5:3 A4:3 F4:2 | E4 E4 r E4 G4 B4 E5:2 | F5:3 C5:3 A4:2 |
               G5:2 E5 B4:2 E5 G5:2 | G5:2 E5 C5:2 E5 G5:2 | A5:3 F5:3 C5:2 | D#5:4 B4:3 r"""
    chorus = """E5:3 B5:3 A5 G5 | G5:3 E5:3 C5:2 | A4:3 E5:3 F#5 G5 | F#5:6 D#5:2 |
                E5:3 B5:3 A5 G5 | C6:3 G5:3 E5:2 | F5:3 A5:3 G5 F5 | F#5:4 B4:3 r"""
    return _battle(0.2, (verse, "Em F Em F Em C F B"), (chorus, "Em C Am B Em C F B"),
                   "0-000-000-000-30", "3202320232023454", FOUR_ON_THE_FLOOR)


def _flourish(quaver: float, melody: str, chords: str, arpeggio: str) -> Score:
    score = Score(quaver, BAR, hall_seconds=2.2)
    notes = tune(melody, BAR)
    score.section(len(chords.split()), (LEAD, notes, 1), (LEAD, shifted(notes, -12), 0.5),
                  *_backing(chords, "0-------", arpeggio))
    return score


def cleared() -> Score:
    return _flourish(0.13, "G4 B4 D5 G5:2 D5 G5:2 | A5:8", "G A", "01234567")


def defeat() -> Score:
    return _flourish(0.22, "E5:3 C5:3 A4:2 | F4:4 G#4:4 | A4:8", "Am Dm Am", "5.4.3.2.")


def victory() -> Score:
    melody = """A4:3 E5:3 D5 C#5 | D5:3 A5:3 F#5:2 | A5:3 F5:3 C5:2 | D5:2 G5:2 B5:4 |
                C#6:8 | A5:8"""
    return _flourish(0.2, melody, "A D F G A A", "0123456701234567")
