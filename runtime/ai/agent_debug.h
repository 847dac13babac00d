#pragma once

#include <functional>

#include "runtime/ai/agents.h"

namespace kiln {

/// Its plans and their states, from the bottom of the stack: "guard/chase > unstick/sidestep".
std::string describePlans(const Mind& mind);

/// Its last decisions with their reasons, a line each and oldest first.
std::vector<std::string> describeDecisions(const Mind& mind);

/// Lines that give its plans, strategy, target, travel, variables and last decisions.
std::vector<std::string> describeAgent(const World& world, const Agent& agent);

using LineSink = std::function<void(glm::vec3 from, glm::vec3 to, glm::vec4 color)>;

/// Its cone, its way and its target. The cone is white, yellow while it has a target, and red while it sees
/// it.
void drawAgent(Agents& agents, const Agent& agent, const LineSink& line);

} // namespace kiln
