"""The path of one foot through a stride made in place."""

import math
from dataclasses import dataclass

from curves import Keys, ease, ease_through
from posing import Footing


@dataclass(frozen=True)
class Gait:
    """Phase 0 is touchdown; the foot stays on the ground until phase `stance`."""

    stance: float
    front_reach: float
    back_reach: float
    lift: float
    lift_peak: float  # Fraction of the swing at which the foot is highest.
    inward: float
    pitch_keys: Keys

    def footing(self, phase: float) -> Footing:
        phase %= 1.0
        # A steady speed on the ground keeps the feet from skating once the character moves.
        speed = (self.front_reach + self.back_reach) / self.stance
        swing = max(phase - self.stance, 0.0) / (1 - self.stance)
        skewed_swing = swing ** math.log(0.5, self.lift_peak)
        return Footing(
            forward=self.front_reach - speed * phase + speed * ease(0, 1, swing),
            outward=-self.inward,
            lift=self.lift * math.sin(math.pi * skewed_swing) ** 1.5,
            pitch=ease_through(self.pitch_keys, phase),
            splay=4,
        )
