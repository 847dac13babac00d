#include "runtime/player/agent_overlay.h"

#include "runtime/ai/agent_debug.h"
#include "runtime/player/panels.h"

namespace kiln {
namespace {

constexpr float kFarthestAgent = 60;

void addLabel(const Agent& agent, glm::vec2 head, glm::vec4 color, Overlay& overlay) {
    constexpr float kScale = 0.8F;
    const std::string text = describePlans(*agent.mind);
    const glm::vec2 size = glm::vec2(Overlay::textWidth(text), Overlay::kLineHeight) * kScale;
    const glm::vec2 corner = glm::round(head - glm::vec2(size.x / 2, size.y));
    overlay.box(corner - glm::vec2(3, 0), size + glm::vec2(6, 0), {0, 0, 0, 0.75F});
    overlay.text(corner, text, color, kScale);
}

} // namespace

void addAgentOverlay(Agents& agents, glm::vec3 eye, const glm::mat4& worldToClip, glm::vec2 picture,
                     Overlay& overlay) {
    std::vector<std::tuple<float, glm::vec2, const Agent*>> shown;
    agents.forEachAwake([&](const Agent& agent) {
        if (agent.isSeated || glm::distance(agent.position(), eye) > kFarthestAgent) return;
        drawAgent(agents, agent,
                  [&](glm::vec3 from, glm::vec3 to, glm::vec4 color) { overlay.line(from, to, color); });
        const glm::vec4 clip =
            worldToClip * glm::vec4(agent.position() + glm::vec3(0, agent.traits.height + 0.2F, 0), 1);
        const glm::vec2 place = glm::vec2(clip.x, -clip.y) / std::max(clip.w, 1e-3F);
        if (clip.w > 0 && glm::length(place) < 2)
            shown.emplace_back(glm::length(place), (place + 1.0F) / 2.0F * picture, &agent);
    });
    if (shown.empty()) return;
    std::ranges::sort(shown, std::greater(), [](const auto& entry) { return std::get<float>(entry); });
    const Agent* chosen = std::get<const Agent*>(shown.back());
    for (const auto& [offCentre, head, agent] : shown)
        addLabel(*agent, head, agent == chosen ? kAccentColor : kTextColor, overlay);
    Panel panel;
    for (std::string& line : describeAgent(agents.surroundings().world, *chosen))
        panel.rows.push_back({"", std::move(line), panel.rows.empty() ? kAccentColor : kTextColor});
    panel.addTo(overlay, glm::vec2(kPanelMargin));
}

} // namespace kiln
