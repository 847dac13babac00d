#include "runtime/render/lamp_grid.h"

#include <numeric>

#include "runtime/core/transform_math.h"
#include "runtime/render/shadow_maps.h"

namespace kiln {
namespace {

constexpr uint32_t kTexelsALamp = 6;
constexpr int kTileRows = 45;
/// A room's walls and floor may lie just outside its box.
constexpr float kRoomMargin = 0.05F;

/// From -1 to 1 across the view, the least and the most that a ball covers. `centre` is in the view's space.
glm::vec2 coverOfBall(const View& view, int axis, glm::vec3 centre, float radius) {
    const float side = centre[axis];
    const float depth = -centre.z;
    const float scale = view.projection[axis][axis];
    if (!view.isPerspective()) return (side + glm::vec2(-radius, radius)) * scale + view.projection[3][axis];
    const float outside = side * side + depth * depth - radius * radius;
    if (outside <= 0) return {-1, 1};
    // The two rays that graze it. One that points behind the eye leaves that side open.
    const float along = std::sqrt(outside);
    const glm::vec2 across(side * along - depth * radius, side * along + depth * radius);
    const glm::vec2 ahead(depth * along + side * radius, depth * along - side * radius);
    const glm::vec2 cover = across / ahead * scale - view.projection[2][axis];
    return {ahead.x > 0 ? cover.x : -1, ahead.y > 0 ? cover.y : 1};
}

} // namespace

LampKinds LampGrid::upload(std::span<const Lamp> lamps) {
    LampKinds kinds = lamps.empty() ? LampKinds::None : LampKinds::Points;
    texels_.clear();
    for (const Lamp& lamp : lamps) {
        if (lamp.isSpot() || lamp.room) kinds = std::max(kinds, LampKinds::Shaped);
        if (lamp.firstShadowFace >= 0) kinds = LampKinds::Shadowed;
        const float outerCosine = lamp.isSpot() ? std::cos(lamp.outerAngle) : -2;
        const float coneFade = lamp.isSpot() ? std::max(std::cos(lamp.innerAngle) - outerCosine, 1e-4F) : 1;
        const Bounds room = lamp.room.value_or(Bounds{glm::vec3(-1e30F), glm::vec3(1e30F)});
        texels_.insert(texels_.end(),
                       {{lamp.position, lamp.outerRadius},
                        {lamp.color, 1 / std::max(lamp.outerRadius - lamp.innerRadius, 1e-3F)},
                        {lamp.direction, outerCosine},
                        {1 / coneFade, lamp.firstShadowFace, shadowSpreadOf(lamp), shadowFacesOf(lamp) == 1},
                        {(room.min + room.max) / 2.0F, 0},
                        {(room.max - room.min) / 2.0F + kRoomMargin, 0}});
    }
    if (!lamps.empty()) lampBuffer_.fill(kLampUnit, GL_RGBA32F, std::as_bytes(std::span(texels_)));
    return kinds;
}

glm::vec4 LampGrid::sortIntoTiles(std::span<const Lamp> lamps, const View& view, const PixelArea& area) {
    if (lamps.empty()) return glm::vec4(0);
    const int tileSize = std::max(16, area.size.y / kTileRows);
    const glm::ivec2 tiles = (area.size + tileSize - 1) / tileSize;
    spans_.clear();
    for (const Lamp& lamp : lamps) {
        const glm::vec3 centre = transformPoint(view.worldToView, lamp.position);
        glm::ivec4& span = spans_.emplace_back(0);
        for (int axis = 0; axis < 2 && centre.z < lamp.outerRadius; ++axis) {
            const glm::vec2 cover = glm::min(
                glm::vec2(1), glm::max(glm::vec2(-1), coverOfBall(view, axis, centre, lamp.outerRadius)));
            const glm::vec2 place = (cover + 1.0F) * (float(area.size[axis]) / float(2 * tileSize));
            span[axis] = int(place.x);
            span[axis + 2] = std::min(int(std::ceil(place.y)), tiles[axis]);
        }
    }
    const auto forEachTile = [&](glm::ivec4 span, auto visit) {
        for (int row = span.y; row < span.w; ++row) {
            for (int column = span.x; column < span.z; ++column)
                visit(lists_[size_t(row) * size_t(tiles.x) + size_t(column)]);
        }
    };
    // Each tile's entry first counts its lamps, then marks its list's end, and is counted down to its start.
    lists_.assign(size_t(tiles.x) * size_t(tiles.y) + 1, 0);
    for (const glm::ivec4 span : spans_) forEachTile(span, [](uint32_t& count) { ++count; });
    std::inclusive_scan(lists_.begin(), lists_.end(), lists_.begin(), std::plus(), uint32_t(lists_.size()));
    lists_.resize(lists_.back());
    for (uint32_t lamp = 0; lamp < spans_.size(); ++lamp)
        forEachTile(spans_[lamp], [&](uint32_t& end) { lists_[--end] = lamp * kTexelsALamp; });
    listBuffer_.fill(kLampTileUnit, GL_R32UI, std::as_bytes(std::span(lists_)));
    return {area.corner, 1 / float(tileSize), tiles.x};
}

} // namespace kiln
