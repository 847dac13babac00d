#include "runtime/ui/draw_list.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace kiln {
namespace {

/// The inside of a box this large is worth a draw call with a cheaper shader, above all on a software
/// renderer.
constexpr float kLeastPlainPixels = 30'000;
/// How far a round corner cuts in along the diagonal, of its radius.
constexpr float kCornerShare = 0.3F;

} // namespace

void DrawList::begin(glm::vec2 window) {
    window = glm::max(window, 1.0F);
    vertices_.clear();
    batches_.clear();
    surfaces_.assign(1, {glm::ortho(0.0F, window.x, window.y, 0.0F), {{0, 0}, window}});
    drawOnWindow();
}

void DrawList::drawOn(const UiSurface& surface) {
    surface_ = uint32_t(surfaces_.size());
    surfaces_.push_back(surface);
    pen = {};
}

void DrawList::drawOnWindow() {
    surface_ = 0;
    pen = {};
}

/// A box needs no texture, so it joins any batch.
void DrawList::useTexture(const FontView* font, uint32_t image) {
    if (batches_.empty() || batches_.back().surface != surface_ || batches_.back().isPlain)
        batches_.push_back({surface_, uint32_t(vertices_.size())});
    if (font == nullptr && image == kNone) return;
    const Batch wanted{surface_, uint32_t(vertices_.size()),
                       font != nullptr ? font->sheet : std::span<const uint8_t>(),
                       font != nullptr ? font->sheetWidth : 0, image};
    Batch& last = batches_.back();
    if (last.sheet.empty() && last.image == kNone)
        last = {surface_, last.firstVertex, wanted.sheet, wanted.sheetWidth, image};
    if (last.sheet.data() != wanted.sheet.data() || last.image != image) batches_.push_back(wanted);
}

void DrawList::quad(const UiRect& placed, const UiRect& uvs, UiVertex vertex, UiColor below) {
    const UiRect seen = placed.within(pen.clip);
    if (seen.isEmpty()) return;
    const UiColor above = vertex.color;
    vertex.edgeColor.a = uint8_t(float(vertex.edgeColor.a) * pen.opacity);
    for (const int corner : {0, 1, 2, 2, 1, 3}) {
        vertex.position = {corner & 1 ? seen.high.x : seen.low.x, corner & 2 ? seen.high.y : seen.low.y};
        const glm::vec2 share = (vertex.position - placed.low) / placed.size();
        vertex.uv = glm::mix(uvs.low, uvs.high, share);
        vertex.color = above == below ? above : mixColors(above, below, share.y);
        vertex.color.a = uint8_t(float(vertex.color.a) * pen.opacity);
        vertices_.push_back(vertex);
    }
}

/// Only the ring between `placed` and `hole`.
void DrawList::quadAround(const UiRect& hole, const UiRect& placed, const UiRect& uvs, const UiVertex& vertex,
                          UiColor below) {
    if (hole.isEmpty()) return quad(placed, uvs, vertex, below);
    const UiRect outer = pen.clip;
    for (const UiRect& side :
         {UiRect{placed.low, {placed.high.x, hole.low.y}}, UiRect{{placed.low.x, hole.high.y}, placed.high},
          UiRect{{placed.low.x, hole.low.y}, {hole.low.x, hole.high.y}},
          UiRect{{hole.high.x, hole.low.y}, {placed.high.x, hole.high.y}}}) {
        pen.clip = outer.within(side);
        quad(placed, uvs, vertex, below);
    }
    pen.clip = outer;
}

UiRect DrawList::plainPartOf(const UiRect& placed, float rim) const {
    const UiRect part = placed.grown(glm::vec2(-std::ceil(rim)));
    return surface_ == 0 && !part.isEmpty() && part.size().x * part.size().y > kLeastPlainPixels ? part
                                                                                                 : UiRect();
}

void DrawList::box(const UiRect& rect, const BoxPaint& paint) {
    const bool hasBorder = paint.border.a > 0 && paint.borderWidth > 0;
    const bool hasFill = paint.fill.a > 0 || paint.fillBelow.a > 0;
    UiRect placed = place(rect);
    if (rect.isEmpty() || (!hasFill && !hasBorder)) return;
    if (surface_ == 0) placed.high = glm::max(placed.high, placed.low + 1.0F);
    const glm::vec2 half = placed.size() / 2.0F;
    const float border = hasBorder ? std::max(snapped(glm::vec2(paint.borderWidth * pen.scale)).x, 1.0F) : 0;
    const float radius = std::min({paint.radius * pen.scale, half.x, half.y});
    const UiVertex vertex{{}, {}, {half, radius, border}, paint.fill, paint.border, UiVertex::kBox};
    const UiRect plain =
        plainPartOf(placed, std::max(radius * kCornerShare, border) + float(radius > 0) * (border + 1));
    if (hasFill && !plain.isEmpty()) {
        batches_.push_back({.firstVertex = uint32_t(vertices_.size()), .isPlain = true});
        const UiRect outer = std::exchange(pen.clip, pen.clip.within(plain));
        quad(placed, {}, vertex, paint.fillBelow);
        pen.clip = outer;
    }
    // A board's edges are smoothed, which needs room.
    const glm::vec2 room(surface_ == 0 ? 0 : 3);
    useTexture(nullptr, kNone);
    quadAround(plain, placed.grown(room), {-half - room, half + room}, vertex, paint.fillBelow);
}

void DrawList::glow(const UiRect& rect, float radius, float size, UiColor color) {
    if (color.a == 0 || size <= 0 || rect.isEmpty()) return;
    const UiRect placed = place(rect);
    const glm::vec2 half = placed.size() / 2.0F;
    const float reach = size * pen.scale;
    useTexture(nullptr, kNone);
    quadAround(
        plainPartOf(placed, radius * pen.scale * kCornerShare + 2), placed.grown(glm::vec2(reach)),
        {-half - reach, half + reach},
        {{}, {}, {half, std::min({radius * pen.scale, half.x, half.y}), reach}, color, {}, UiVertex::kGlow},
        color);
}

bool DrawList::text(glm::vec2 corner, std::string_view line, const Typeface& face, const TextPaint& paint,
                    bool isAccented) {
    // All outlines come first, or each would cover the letter before it.
    if (paint.outline.a > 0)
        letters(corner, line, face, {paint.size, paint.outline}, false, UiVertex::kOutline);
    return letters(corner, line, face, paint, isAccented, UiVertex::kGlyph);
}

bool DrawList::letters(glm::vec2 corner, std::string_view line, const Typeface& face, const TextPaint& paint,
                       bool isAccented, UiVertex::Kind kind) {
    const float em = paint.size * pen.scale;
    const glm::vec2 start = snapped(pen.origin + corner * pen.scale + glm::vec2(0, Typeface::kBaseline * em));
    for (Typeface::Letter letter; !line.empty();) {
        letter = face.takeLetter(line, letter);
        isAccented ^= letter.character == char32_t(kAccentMark);
        if (letter.glyph == nullptr || letter.glyph->size.x == 0) continue;
        const FontView& font = *letter.font;
        const glm::vec4 box = glm::vec4(start, start) + letter.box() * em;
        const glm::vec4 uvs = letter.uvs();
        const glm::vec4 change(font.sheetSize() / (2 * kFontSpread * font.pixelsPerEm), 0, 0);
        const UiColor color = isAccented ? paint.accent : paint.color;
        useTexture(&font, kNone);
        quad({{box.x, box.y}, {box.z, box.w}}, {{uvs.x, uvs.y}, {uvs.z, uvs.w}},
             {{}, {}, change, color, {}, float(kind)}, color);
    }
    return isAccented;
}

void DrawList::image(const UiRect& rect, const UiLook& look) {
    if (look.image == kNone || rect.isEmpty()) return;
    const glm::vec2 near(look.slice.x, look.slice.y);
    const glm::vec2 far(look.slice.z, look.slice.w);
    const glm::vec2 room = rect.size() / glm::max(near + far, 1e-3F);
    const float scale = std::min({look.imageScale, room.x, room.y});
    const UiRect outer = place(rect);
    const UiRect inner = place(rect.inset(look.slice * scale));
    const glm::vec2 lines[] = {outer.low, inner.low, inner.high, outer.high};
    const glm::vec2 uvs[] = {{0, 0}, near / look.imageSize, 1.0F - far / look.imageSize, {1, 1}};
    useTexture(nullptr, look.image);
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x)
            quad({{lines[x].x, lines[y].y}, {lines[x + 1].x, lines[y + 1].y}},
                 {{uvs[x].x, uvs[y].y}, {uvs[x + 1].x, uvs[y + 1].y}},
                 {{}, {}, glm::vec4(float(surface_ != 0)), look.imageColor, {}, UiVertex::kImage},
                 look.imageColor);
    }
}

} // namespace kiln
