"""Tempest's tune: a slow jig in D Dorian, in strains of eight bars of 6/8."""

OPENING = """D5:2 A5 ~A5 G5 A5 | C6:2 A5 ~G5:2 E5 | F5:2 D5 F5 G5 A5 | ~G5:3 E5:2 C5 |
             D5:2 A5 ~A5 G5 A5 | B5:2 G5 ~D6:2 B5 | A5 G5 F5 ~E5:2 C5 | D5:5 r"""
ANSWER = """D5:2 A5 ~A5 G5 A5 | C6:2 A5 ~G5:2 E5 | F5:2 D5 F5 G5 A5 | ~G5:2 A5 C6:3 |
            D6:2 C6 ~A5:2 F5 | G5 A5 B5 ~D6:2 B5 | A5:2 G5 E5 D5 C5 | ~D5:5 r"""
# The high strain, which ends on the dominant.
TURN = """A5:2 C6 ~D6:3 | E6:2 D6 ~C6:2 G5 | A5:2 C6 F6:2 E6 | ~D6:3 B5:2 G5 |
          A5:2 C6 ~D6:2 E6 | C6 B5 A5 ~G5:2 E5 | F5 G5 A5 ~A5:2 F5 | E5:5 r"""
# A slow line that fits under both the opening and the answer.
COUNTER = """A4:3 F4:3 | E4:3 G4:3 | A4:6 | G4:3 E4:3 |
             F4:3 D4:3 | G4:3 B4:3 | C5:3 A4:3 | A4:3 F4:2 r"""
