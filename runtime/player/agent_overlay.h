#pragma once

#include "runtime/ai/agents.h"
#include "runtime/render/overlay.h"

namespace kiln {

/// Shows what the agents near `eye` see, where they go and which states they are in. The one that is nearest
/// to the middle of the picture also lists its last decisions.
void addAgentOverlay(Agents& agents, glm::vec3 eye, const glm::mat4& worldToClip, glm::vec2 picture,
                     Overlay& overlay);

} // namespace kiln
