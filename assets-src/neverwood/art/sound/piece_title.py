"""An opening figure on the harp."""

import band
from notation import figure
from score import Player, Score


def music_title() -> Score:
    score = Score(quaver=0.25, bar_length=6, hall_seconds=2)
    score.section(4, (Player(band.harp, 0), figure("Dm C Dm G", "023432", 6, "G2"), 1))
    return score
