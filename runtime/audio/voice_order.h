#pragma once

#include <glm/glm.hpp>

#include "formats/sound_view.h"

namespace kiln {

/// What one voice should be playing now.
struct VoiceOrder {
    uint64_t serial = 0; ///< Stays the same for as long as the sound runs on unbroken. Never 0.
    SoundView sound;
    uint32_t frame = 0; ///< Where to start, if no voice has this serial yet.
    float gain = 1;
    float pitch = 1;
    std::optional<glm::vec3> place; ///< Metres to the listener's right, above and behind.
};

} // namespace kiln
