#pragma once

#include <vector>

#include "runtime/text/typeface.h"

namespace kiln {

struct UiRect {
    glm::vec2 size() const { return high - low; }
    glm::vec2 centre() const { return (low + high) / 2.0F; }
    bool isEmpty() const { return !(high.x > low.x && high.y > low.y); }
    bool contains(glm::vec2 point) const {
        return glm::all(glm::greaterThanEqual(point, low)) && glm::all(glm::lessThan(point, high));
    }
    UiRect within(const UiRect& other) const {
        return {glm::max(low, other.low), glm::min(high, other.high)};
    }
    UiRect grown(glm::vec2 by) const { return {low - by, high + by}; }
    /// By left, top, right and bottom.
    UiRect inset(glm::vec4 by) const { return {low + glm::vec2(by.x, by.y), high - glm::vec2(by.z, by.w)}; }

    glm::vec2 low{0};
    glm::vec2 high{0};
};

constexpr UiRect kEverywhere{{-1e9F, -1e9F}, {1e9F, 1e9F}};

struct UiVertex {
    enum Kind : uint8_t { kBox, kGlow, kImage, kGlyph, kOutline };

    glm::vec2 position;
    glm::vec2 uv; ///< In a box, from its centre.
    /// A box's half size, radius and border; how far a glyph's sheet changes for a unit of uv; or 1 for an
    /// image whose edge is smoothed.
    glm::vec4 shape;
    UiColor color;
    UiColor edgeColor;
    float kind;
};

/// What is drawn on: the window, or a board in one view of the world.
struct UiSurface {
    glm::mat4 toClip{1};
    UiRect viewport; ///< In pixels from the top left.
    bool isInWorld = false;
};

struct BoxPaint {
    UiColor fill{0};
    UiColor fillBelow = fill;
    float radius = 0;
    UiColor border{0};
    float borderWidth = 0;
};

struct TextPaint {
    float size = 16;
    UiColor color{255};
    UiColor outline{0};
    UiColor accent = color;
};

/// Boxes, text and images as triangles for any renderer. It keeps its memory from frame to frame.
class DrawList {
public:
    struct Batch {
        uint32_t surface = 0;
        uint32_t firstVertex = 0;
        std::span<const uint8_t> sheet; ///< Of a font.
        uint32_t sheetWidth = 0;
        uint32_t image = kNone; ///< Among the assets of the screens.
        bool isPlain = false;   ///< It needs nothing but its colours.
    };

    /// Takes what is added onto the surface.
    struct Pen {
        UiRect map(const UiRect& rect) const {
            return {origin + rect.low * scale, origin + rect.high * scale};
        }
        void zoom(glm::vec2 centre, float factor) {
            origin += centre * scale * (1 - factor);
            scale *= factor;
        }

        glm::vec2 origin{0};
        float scale = 1;
        float opacity = 1;
        UiRect clip = kEverywhere; ///< On the surface.
    };

    /// Forgets everything, and draws on a window of this size.
    void begin(glm::vec2 window);
    /// Both start with a new pen.
    void drawOn(const UiSurface& surface);
    void drawOnWindow();

    void box(const UiRect& rect, const BoxPaint& paint);
    void glow(const UiRect& rect, float radius, float size, UiColor color);
    /// One line, from its top left. Returns whether it ends in the accent colour.
    bool text(glm::vec2 corner, std::string_view line, const Typeface& face, const TextPaint& paint,
              bool isAccented = false);
    void image(const UiRect& rect, const UiLook& look);

    std::span<const UiVertex> vertices() const { return vertices_; }
    std::span<const Batch> batches() const { return batches_; }
    std::span<const UiSurface> surfaces() const { return surfaces_; }

    Pen pen;

private:
    /// On the window, edges lie between pixels.
    glm::vec2 snapped(glm::vec2 point) const { return surface_ == 0 ? glm::round(point) : point; }
    UiRect place(const UiRect& rect) const {
        return {snapped(pen.map(rect).low), snapped(pen.map(rect).high)};
    }
    void useTexture(const FontView* font, uint32_t image);
    void quad(const UiRect& placed, const UiRect& uvs, UiVertex vertex, UiColor below);
    void quadAround(const UiRect& hole, const UiRect& placed, const UiRect& uvs, const UiVertex& vertex,
                    UiColor below);
    /// Empty unless the box is large.
    UiRect plainPartOf(const UiRect& placed, float rim) const;
    bool letters(glm::vec2 corner, std::string_view line, const Typeface& face, const TextPaint& paint,
                 bool isAccented, UiVertex::Kind kind);

    std::vector<UiVertex> vertices_;
    std::vector<Batch> batches_;
    std::vector<UiSurface> surfaces_;
    uint32_t surface_ = 0;
};

inline UiColor mixColors(UiColor from, UiColor to, float share) {
    // A colour that cannot be seen must not darken the way to one that can.
    if (from.a == 0) from = {glm::u8vec3(to), 0};
    if (to.a == 0) to = {glm::u8vec3(from), 0};
    return glm::round(glm::mix(glm::vec4(from), glm::vec4(to), share));
}

} // namespace kiln
