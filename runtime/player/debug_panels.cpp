#include "runtime/player/debug_panels.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <charconv>

#include "runtime/core/descriptor.h"
#include "runtime/game/entity_state.h"
#include "runtime/player/view_rays.h"

namespace kiln {
namespace {

constexpr float kDebugText = 13;
constexpr float kDebugLine = 17;
constexpr float kDebugGap = 8;
constexpr float kConsoleShare = 0.5F;
constexpr float kFrameBudget = 1000.0F / kStepsPerSecond;
constexpr UiColor kDebugPaper(12, 15, 22, 228);
constexpr UiColor kDebugInk(226, 230, 238, 255);
constexpr UiColor kDebugDim(140, 150, 168, 255);
constexpr UiColor kDebugAccent(255, 184, 77, 255);
constexpr UiColor kDebugAlarm(255, 122, 112, 255);
constexpr UiColor kDebugCalm(110, 200, 140, 255);
/// In the order of GameLog::Kind.
constexpr UiColor kLogColors[] = {kDebugInk, kDebugCalm, kDebugAlarm, kDebugAccent, {190, 210, 245, 255}};

template <class... Args>
ShortText<100> shortFormat(fmt::format_string<Args...> format, Args&&... args) {
    std::array<char, 104> letters{};
    const size_t size =
        fmt::format_to_n(letters.data(), letters.size(), format, std::forward<Args>(args)...).size;
    return std::string_view(letters.data(), std::min(size, letters.size()));
}

double residentMegabytes() {
    std::array<char, 128> text{};
    const Descriptor file(open("/proc/self/statm", O_RDONLY | O_CLOEXEC));
    const char* end = text.data() + std::max<ssize_t>(read(file, text.data(), text.size()), 0);
    const char* second = std::find(text.cbegin(), end, ' ');
    uint64_t pages = 0;
    if (second != end) std::from_chars(second + 1, end, pages);
    return double(pages) * double(sysconf(_SC_PAGESIZE)) / 1e6;
}

UiRect takeRow(UiRect& area, float height = kDebugLine) {
    area.low.y += height;
    return {{area.low.x, area.low.y - height}, {area.high.x, area.low.y}};
}

} // namespace

void DebugPanels::addPanel(const UiRect& rect) {
    list_.box(rect, {kDebugPaper, kDebugPaper, 8, {255, 255, 255, 30}, 1});
}

void DebugPanels::addRow(const UiRect& row, std::string_view name, std::string_view value, UiColor color,
                         float share) {
    if (share > 0.002F)
        list_.box({row.low + glm::vec2(-3, 1),
                   {glm::mix(row.low.x - 3, row.high.x + 3, std::min(share, 1.0F)), row.high.y}},
                  {{90, 140, 220, 80}, {90, 140, 220, 80}, 3});
    list_.text(row.low, name, face_, {kDebugText, color});
    // The end of a long value tells most.
    const float room = row.size().x / kDebugText - face_.width(name) - 1;
    while (!value.empty() && face_.width(value) > room) takeCodePoint(value);
    list_.text({row.high.x - face_.width(value) * kDebugText, row.low.y}, value, face_,
               {kDebugText, color == kDebugDim ? kDebugInk : color});
}

void DebugPanels::addLog(const GameLog& log, size_t skipped, const UiRect& area) {
    constexpr float kTimeWidth = 54;
    constexpr float kTabStop = 130;
    const UiRect outer = std::exchange(list_.pen.clip, list_.pen.map(area));
    float bottom = area.high.y;
    for (size_t age = skipped; age < log.size() && bottom > area.low.y; ++age) {
        const GameLog::Line& line = log.back(age);
        ShortText<500> whole(line.kind == GameLog::Kind::Typed ? "> " : "");
        whole += line.text;
        if (line.repeats > 1) whole += shortFormat("  ×{}", line.repeats);
        std::string_view rest = whole;
        const size_t tab = line.kind == GameLog::Kind::Answer ? rest.find('\t') : std::string_view::npos;
        const std::string_view head = tab != std::string_view::npos ? rest.substr(0, tab) : "";
        rest.remove_prefix(head.size() + size_t(!head.empty()));
        const float left = area.low.x + kTimeWidth +
                           (head.empty() ? 0 : std::max(kTabStop, (face_.width(head) + 1) * kDebugText));
        const float width = (area.high.x - left) / kDebugText;
        bottom -= float(std::max(face_.countLines(rest, width), 1U)) * kDebugLine;
        const TextPaint paint{kDebugText, kLogColors[size_t(line.kind)]};
        if (line.kind != GameLog::Kind::Answer)
            list_.text({area.low.x, bottom}, shortFormat("{:.2f}", line.seconds), face_,
                       {kDebugText, kDebugDim});
        list_.text({area.low.x + kTimeWidth, bottom}, head, face_, {kDebugText, kDebugInk});
        for (float top = bottom; !rest.empty(); top += kDebugLine)
            list_.text({left, top}, face_.takeLine(rest, width), face_, paint);
    }
    list_.pen.clip = outer;
}

void DebugPanels::addConsole(const DevConsole& console) {
    constexpr size_t kMostSuggested = 8;
    const UiRect whole{{kDebugGap, kDebugGap}, {size_.x - kDebugGap, std::round(size_.y * kConsoleShare)}};
    const UiRect entry{{whole.low.x + 6, whole.high.y - 32}, whole.high - 6.0F};
    addPanel(whole);
    addLog(console.log, console.scroll, {whole.low + kDebugGap, {whole.high.x - kDebugGap, entry.low.y - 4}});
    list_.box(entry, {{0, 0, 0, 140}, {0, 0, 0, 140}, 5, kDebugAccent, 1});
    const std::string_view typed = console.editor.text();
    const float caret = face_.width(typed.substr(0, console.editor.caret())) * kDebugText;
    const glm::vec2 start = entry.low + glm::vec2(8 - std::max(caret + 20 - entry.size().x, 0.0F), 4);
    list_.pen.clip = list_.pen.map(entry.grown({-4, 0}));
    list_.text(
        start,
        typed.empty() ? " Type help. Tab completes, Up recalls, Page Up scrolls and Escape closes." : typed,
        face_, {kDebugText, typed.empty() ? kDebugDim : kDebugInk});
    list_.box({start + glm::vec2(caret, 1), start + glm::vec2(caret + 1.5F, kDebugLine)}, {kDebugAccent});
    list_.pen.clip = kEverywhere;
    const size_t count = std::min(console.suggestions().size(), kMostSuggested);
    if (count == 0) return;
    UiRect below{{whole.low.x, whole.high.y + 4},
                 {whole.high.x, whole.high.y + 16 + float(count) * kDebugLine}};
    addPanel(below);
    below = below.grown({-14, -6});
    for (const auto& [name, help] : console.suggestions().first(count)) {
        const glm::vec2 corner = takeRow(below).low;
        list_.text(corner, name, face_, {kDebugText, kDebugAccent});
        list_.text(corner + glm::vec2(std::max(face_.width(name) * kDebugText + 12, 120.0F), 0), help, face_,
                   {kDebugText, kDebugDim});
    }
}

void DebugPanels::addStats(const Profiler& profiler, const Game& game, const RenderStats& stats, float top) {
    constexpr float kColumn = 170;
    constexpr float kGraph = 40;
    const auto pools = game.memory.all();
    const float height =
        kGraph + 22 + kDebugLine * float(1 + std::max(profiler.parts().size(), pools.size() + 6));
    UiRect area{{size_.x - 2 * kColumn - 44, top}, {size_.x - kDebugGap, top + height}};
    addPanel(area);
    area = area.grown({-10, -6});
    const float average = std::max(profiler.averageMilliseconds(), 1e-3F);
    addRow(takeRow(area), shortFormat("{:.1f} ms a frame, {:.0f} a second", average, 1000 / average),
           shortFormat("worst {:.1f}", std::ranges::max(profiler.history())), kDebugAccent);
    const UiRect graph = takeRow(area, kGraph + 8).grown({0, -4});
    const float tallest = std::max(2 * kFrameBudget, 1.5F * average);
    float left = graph.low.x;
    for (const float milliseconds : profiler.history()) {
        const float right = left + graph.size().x / float(profiler.history().size());
        list_.box(
            {{std::exchange(left, right), graph.high.y - kGraph * std::min(milliseconds / tallest, 1.0F)},
             {right, graph.high.y}},
            {milliseconds > 1.1F * kFrameBudget ? kDebugAlarm : kDebugCalm});
    }
    const float budget = graph.high.y - kGraph * kFrameBudget / tallest;
    list_.box({{graph.low.x, budget}, {graph.high.x, budget + 1}}, {{255, 255, 255, 110}});
    UiRect times{area.low, {area.low.x + kColumn, area.high.y}};
    for (const Profiler::Part& part : profiler.parts())
        addRow(takeRow(times), part.name, shortFormat("{:.2f} ms", part.milliseconds), kDebugDim,
               part.milliseconds / average);
    area.low.x = area.high.x - kColumn;
    addRow(takeRow(area), "draw calls", shortFormat("{}", stats.drawCalls), kDebugDim);
    addRow(takeRow(area), "triangles", shortFormat("{}", stats.triangles), kDebugDim);
    addRow(takeRow(area), "lights", shortFormat("{}", stats.lights), kDebugDim);
    addRow(takeRow(area), "entities awake", shortFormat("{}", game.world.awake().size()), kDebugDim);
    addRow(takeRow(area), "process", shortFormat("{:.0f} MB", residentMegabytes()), kDebugDim);
    addRow(takeRow(area), "Pools", "MB used", kDebugAccent);
    for (const MemoryPool* pool : pools) {
        const MemoryPool::Use& use = pool->use();
        addRow(takeRow(area), use.name,
               shortFormat("{:.2f} of {:.0f}", double(use.used) / 1e6, double(use.budget) / 1e6),
               use.wasFull ? kDebugAlarm : kDebugDim,
               float(use.used) / float(std::max<size_t>(use.budget, 1)));
    }
}

void DebugPanels::addEntity(Game& game, LiveEntity& entity, bool isPinned, float top) {
    const LevelView& level = game.world.level();
    float rows = 1;
    visitEntityState(game, entity, true, [&](std::string_view, std::string_view) { ++rows; });
    UiRect area{{kDebugGap, top}, {310, std::min(top + rows * kDebugLine + 14, size_.y - kDebugGap)}};
    addPanel(area);
    area = area.grown({-10, -6});
    addRow(takeRow(area), game.world.nameOf(entity),
           shortFormat("{}{}{}", level.text(level.types[entity.type].name),
                       entity.isAwake() ? "" : ", asleep", isPinned ? ", pinned" : ""),
           kDebugAccent);
    visitEntityState(game, entity, true, [&](std::string_view name, std::string_view value) {
        if (area.size().y >= kDebugLine) addRow(takeRow(area), name, value, kDebugDim);
    });
}

void DebugPanels::draw(const Frame& frame, const DebugTools& tools, Game& game,
                       std::span<const ScreenView> views, const RenderStats& stats) {
    const DebugSwitches& shown = tools.shown;
    list_.begin(frame.size());
    list_.pen.scale = std::max(float(frame.size().y) / 720, 1.0F);
    size_ = glm::vec2(frame.size()) / list_.pen.scale;
    const float top = kDebugGap + (shown.console ? std::round(size_.y * kConsoleShare) : 0);
    LiveEntity* entity = game.world.findKnown(tools.pinned != kNone ? tools.pinned
                                              : shown.inspect       ? tools.pointedAt
                                                                    : kNone);
    if (entity != nullptr && !entity->has(kLiveDead)) {
        for (const ScreenView& view : views) {
            const std::optional<glm::vec2> pixel = pixelOf(view, entity->position());
            const glm::vec2 at = pixel.value_or(glm::vec2(0)) / list_.pen.scale;
            if (pixel && rectOf(view).contains(*pixel))
                list_.box({at - 7.0F, at + 7.0F}, {{}, {}, 7, kDebugAccent, 2});
        }
        addEntity(game, *entity, tools.pinned != kNone, top);
    } else if (shown.inspect) {
        addPanel({{kDebugGap, top}, {310, top + kDebugLine + 12}});
        list_.text({kDebugGap + 10, top + 6}, "Point at an entity. A click pins it.", face_,
                   {kDebugText, kDebugDim});
    }
    if (shown.stats) addStats(tools.profiler, game, stats, top);
    if (shown.log && !shown.console) {
        const UiRect area{{kDebugGap, size_.y - kDebugGap - 8 * kDebugLine - 12},
                          {std::min(size_.x - kDebugGap, 640.0F), size_.y - kDebugGap}};
        addPanel(area);
        addLog(tools.console.log, 0, area.grown({-10, -6}));
    }
    if (shown.console) addConsole(tools.console);
    if (list_.vertices().empty()) return;
    if (!renderer_) renderer_.emplace();
    renderer_->draw(frame, list_, [](uint32_t) { return GLuint{0}; });
}

} // namespace kiln
