"""The music that ends a level. Both quote the ranger's tune."""

import band
from notation import beats, figure, held, key_of, shifted, tune
from score import Player, Score


def victory() -> Score:
    """It climbs through C and G to D major."""
    chords = "D C G D"
    melody = "D4:2 A4 A4 G4 A4 | C5:2 G4 E4 G4 C5 | B4:2 G4 B4 C5 E5 | D5:6"
    score = Score(quaver=0.17, bar_length=6, hall_seconds=2)
    score.section(
        4, (Player(band.horn, -1, -0.2), shifted(tune(melody, 6), -12), 1),
        (Player(band.whistle, -1, 0.1), shifted(tune(melody, 6), 12), 1),
        (Player(band.strings, -5, 0.3), held(chords, 6, "F#3"), 1),
        (Player(band.harp, -3, -0.4), figure(chords, "023456", 6, "G2"), 1),
        (Player(band.frame_drum, -5), beats("9.47.4|9.47.4|9.4556|9.....", 6, 4), 1))
    return score


def defeat() -> Score:
    """It sinks, and ends on a bare fifth."""
    chords = "Dm Gm D5"
    score = Score(quaver=0.24, bar_length=6, hall_seconds=2.6)
    score.section(
        3, (Player(band.fiddle, 0, 0.1), tune("D4:2 A4 A4 G4 F4 | G4:2 Bb3 F4:2 E4 | D4:6", 6), 1),
        (Player(band.strings, -4, -0.3), held(chords, 6, "D3"), 1),
        (Player(band.harp, -5, 0.4), figure(chords, "0.2...", 6, "D2"), 1),
        (Player(band.war_drum, -6), beats("9.....|......|6.....", 6, 3, key_of("A1")), 1))
    return score
