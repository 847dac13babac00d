#include "tools/leveledit/model/stroke.h"

namespace kiln::leveledit {
namespace {

MapSlot slotFor(const Brush& brush, XmlNode& terrain) {
    if (brush.kind < Brush::Kind::Paint) return {&terrain, "heightmap", MapKind::Heights};
    if (brush.kind == Brush::Kind::Holes) return {&terrain, "holes", MapKind::Mask};
    const bool paints = brush.kind == Brush::Kind::Paint;
    const std::vector<XmlNode::Ptr> nodes = childrenNamed(terrain, paints ? "layer" : "scatter");
    if (brush.index >= nodes.size() || (paints && nodes.size() < 2))
        throw InputError({}, "there is nothing to paint with; add a {} first",
                         paints ? "second layer" : "scatter");
    return paints ? MapSlot{&terrain, "blend", MapKind::Blend}
                  : MapSlot{nodes[brush.index].get(), "density", MapKind::Mask};
}

uint16_t toSample(float value) {
    return uint16_t(std::clamp(value + 0.5F, 0.0F, 65535.0F));
}

} // namespace

Stroke::Stroke(Ground& ground, Document& document, const Brush& brush, glm::vec3 start)
    : document_(document),
      brush_(brush),
      start_(start),
      map_(ground.editable(slotFor(brush, *ground.node()))),
      info_(ground.view()->info) {
    // Heights lie on the corners of cells, and other maps are stretched over them.
    const bool isStretched = map_->kind != MapKind::Heights;
    pitch_ = isStretched ? ground.extent() / glm::vec2(map_->size) : glm::vec2(info_.spacing);
    corner_ = glm::vec2(info_.origin.x, info_.origin.z) + pitch_ * (isStretched ? 0.5F : 0);
    brush_.radius = std::max({brush.radius, pitch_.x * 0.75F, pitch_.y * 0.75F});
    document.record([map = map_, tiles = before_] { map->swapTiles(*tiles); });
}

MapArea Stroke::areaAround(glm::vec2 from, glm::vec2 to) const {
    const glm::vec2 size = map_->size;
    return {
        glm::clamp(glm::ceil((glm::min(from, to) - brush_.radius - corner_) / pitch_), glm::vec2(0), size),
        glm::clamp(glm::floor((glm::max(from, to) + brush_.radius - corner_) / pitch_), glm::vec2(-1),
                   size - 1.0F)};
}

float Stroke::storedHeight(float metres) const {
    return (metres - info_.origin.y) / info_.heightScale * 65535;
}

float Stroke::meanAround(glm::ivec2 at) const {
    const int reach = std::max(1, int(brush_.radius / pitch_.x / 6));
    float sum = 0;
    for (int near = 0; near < 9; ++near) {
        const int step = near % 2 == 0 ? reach : 1;
        sum += float(map_->samples[map_->offsetOf(
            glm::clamp(at + glm::ivec2(near % 3 - 1, near / 3 - 1) * step, glm::ivec2(0), map_->size - 1))]);
    }
    return sum / 9;
}

void Stroke::change(glm::ivec2 at, float amount, uint16_t* result) {
    const uint16_t* old = &map_->samples[map_->offsetOf(at)];
    const float pull = 1 - std::exp(-16 * amount);
    const auto approach = [&](int channel, float goal) {
        result[channel] = toSample(glm::mix(float(old[channel]), goal, pull));
    };
    switch (brush_.kind) {
        case Brush::Kind::Smooth: return approach(0, meanAround(at));
        case Brush::Kind::Flatten: return approach(0, storedHeight(start_.y));
        case Brush::Kind::Scatter: return approach(0, brush_.isReversed ? 0 : 65535);
        case Brush::Kind::Holes: *result = brush_.isReversed ? 65535 : 0; return;
        case Brush::Kind::Paint:
            // An alpha that is full everywhere would count as none.
            for (int channel = 0; channel < 4; ++channel) {
                const float full = channel == 3 ? 254 * 257 : 65535;
                approach(channel, size_t(channel) + 1 == brush_.index && !brush_.isReversed ? full : 0);
            }
            return;
        default: break;
    }
    const float sign = (brush_.kind == Brush::Kind::Lower) == brush_.isReversed ? 1 : -1;
    const float raised = float(*old) + sign * amount * brush_.radius / info_.heightScale * 65535;
    hasMetLimit_ |= raised < 0 || raised > 65535;
    *result = toSample(raised);
}

void Stroke::dab(glm::vec3 point, float seconds) {
    document_.touch();
    if (brush_.kind == Brush::Kind::Ramp) return layRamp(point);
    const glm::vec2 centre(point.x, point.z);
    const MapArea area = areaAround(centre, centre);
    if (area.empty()) return;
    map_->prepare(area, *before_);
    // Smoothing must read the neighbours as they were.
    std::vector<std::pair<size_t, std::array<uint16_t, 4>>> results;
    for (int row = area.first.y; row <= area.last.y; ++row) {
        for (int column = area.first.x; column <= area.last.x; ++column) {
            const float inside = 1 - glm::distance(placeOf({column, row}), centre) / brush_.radius;
            if (inside <= 0) continue;
            results.push_back({map_->offsetOf({column, row}), {}});
            change({column, row}, glm::smoothstep(0.0F, 1.0F, inside) * brush_.strength * seconds,
                   results.back().second.data());
        }
    }
    for (const auto& [offset, result] : results)
        std::copy_n(result.begin(), map_->channels(), &map_->samples[offset]);
}

void Stroke::layRamp(glm::vec3 end) {
    TerrainMap::Tiles original = *before_;
    map_->swapTiles(original);
    const glm::vec2 from(start_.x, start_.z);
    const glm::vec2 along = glm::vec2(end.x, end.z) - from;
    const MapArea area = areaAround(from, from + along);
    if (area.empty() || glm::length(along) < pitch_.x) return;
    map_->prepare(area, *before_);
    for (int row = area.first.y; row <= area.last.y; ++row) {
        for (int column = area.first.x; column <= area.last.x; ++column) {
            const glm::vec2 place = placeOf({column, row}) - from;
            const float share = std::clamp(glm::dot(place, along) / glm::dot(along, along), 0.0F, 1.0F);
            // Its middle half is flat, and its sides run out into the ground.
            const float weight =
                1 - glm::smoothstep(0.5F, 1.0F, glm::distance(place, along * share) / brush_.radius);
            uint16_t& sample = map_->samples[map_->offsetOf({column, row})];
            sample =
                toSample(glm::mix(float(sample), storedHeight(glm::mix(start_.y, end.y, share)), weight));
        }
    }
}

} // namespace kiln::leveledit
