#pragma once

#include "runtime/player/debug_tools.h"
#include "runtime/player/screen_view.h"
#include "runtime/render/renderer.h"
#include "runtime/ui/ui_renderer.h"

namespace kiln {

/// Draws the console, the log, the figures and the inspected entity. Needs a current GL context.
class DebugPanels {
public:
    void draw(const Frame& frame, const DebugTools& tools, Game& game, std::span<const ScreenView> views,
              const RenderStats& stats);

private:
    /// Upward from the bottom of `area`.
    void addLog(const GameLog& log, size_t skipped, const UiRect& area);
    void addConsole(const DevConsole& console);
    void addStats(const Profiler& profiler, const Game& game, const RenderStats& stats, float top);
    void addEntity(Game& game, LiveEntity& entity, bool isPinned, float top);
    void addPanel(const UiRect& rect);
    void addRow(const UiRect& row, std::string_view name, std::string_view value, UiColor color,
                float share = 0);

    DrawList list_;
    glm::vec2 size_{0}; ///< Of the window, in units.
    Typeface face_;
    std::optional<UiRenderer> renderer_;
};

} // namespace kiln
