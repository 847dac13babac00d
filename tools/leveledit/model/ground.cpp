#include "tools/leveledit/model/ground.h"

#include "tools/levelconv/terrain/terrain_tiles.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {

void Ground::read() {
    ++generation_;
    node_ = firstChildNamed(file_.document()->root(), "terrain");
    const auto load = [&](const char* attribute, MapKind kind) {
        return node_ != nullptr ? files_.map({node_, attribute, kind}, file_.path().parent_path()) : nullptr;
    };
    const std::shared_ptr<TerrainMap> oldHeights =
        std::exchange(heights, load("heightmap", MapKind::Heights));
    const std::optional<TerrainView> old = std::exchange(view_, std::nullopt);
    blend = load("blend", MapKind::Blend);
    holeMask = load("holes", MapKind::Mask);
    if (!heights) return;
    const glm::vec2 range = heights->metres.value_or(glm::vec2(0, numberOf(*node_, "height", 1)));
    const TerrainInfo info{glm::uvec2(heights->size),
                           vectorOf(*node_, "position").value_or(glm::vec3(0)) + glm::vec3(0, range.x, 0),
                           std::max(numberOf(*node_, "spacing", 1), 1e-3F),
                           std::max(range.y - range.x, 1e-3F)};
    view_ = {info, {}, std::as_bytes(std::span(heights->samples))};
    const bool differs = heights != oldHeights || old->info.origin != info.origin ||
                         old->info.spacing != info.spacing || old->info.heightScale != info.heightScale;
    if (differs) tiles_ = buildTerrainTiles(*view_);
    view_->tiles = tiles_;
    holeBits_.assign(holeMask || !heights->missing.empty() ? size_t(info.holeRowBytes()) * info.cells().y : 0,
                     0);
    view_->holes = holeBits_;
    if (!holeBits_.empty()) cutHoles({{0, 0}, info.cells() - 1U});
}

void Ground::cutHoles(const MapArea& cells) {
    const TerrainInfo& info = view_->info;
    const auto isHole = [&](glm::ivec2 cell) {
        const auto lacks = [&](glm::ivec2 corner) {
            return heights->missing[heights->offsetOf(cell + corner)];
        };
        if (!heights->missing.empty() && (lacks({0, 0}) || lacks({1, 0}) || lacks({0, 1}) || lacks({1, 1})))
            return true;
        return holeMask &&
               holeMask->samples[holeMask->offsetOf((glm::vec2(cell) + 0.5F) / glm::vec2(info.cells()) *
                                                    glm::vec2(holeMask->size))] < 32768;
    };
    for (int row = cells.first.y; row <= cells.last.y; ++row) {
        for (int column = cells.first.x; column <= cells.last.x; ++column) {
            uint8_t& bits = holeBits_[size_t(row) * info.holeRowBytes() + size_t(column / 8)];
            bits = uint8_t((bits & ~(1 << column % 8)) | int(isHole({column, row})) << column % 8);
        }
    }
}

std::optional<Bounds> Ground::catchUp() {
    if (!view_) return std::nullopt;
    if (const MapArea area = holeMask ? std::exchange(holeMask->unseenByScene, {}) : MapArea();
        !area.empty()) {
        const glm::ivec2 cells = view_->info.cells();
        const MapArea under{area.first * cells / holeMask->size,
                            glm::min((area.last + 1) * cells / holeMask->size, cells - 1)};
        cutHoles(under);
        heights->unseenByRenderer.add(under);
    }
    const MapArea area = std::exchange(heights->unseenByScene, {});
    if (area.empty()) return std::nullopt;
    updateTerrainBounds(*view_, tiles_, area.first, area.last);
    const float margin = view_->info.spacing;
    return Bounds{view_->position(area.first) - margin, view_->position(area.last) + margin};
}

void Ground::measureDetail(const MapArea& area) {
    updateTerrainErrors(*view_, tiles_, area.first, area.last);
}

std::optional<float> Ground::heightAt(glm::vec3 point) const {
    const std::optional<Surface> surface =
        view_ ? terrainSurfaceIgnoringHoles(*view_, {point.x, point.z}) : std::nullopt;
    return surface ? std::optional(surface->height) : std::nullopt;
}

XmlNode& Ground::obtainNode() {
    Document& document = *file_.document();
    size_t index = 0;
    for (const XmlNode::Ptr& child : document.root().children) {
        if (!child->is("include") && !child->is("settings")) break;
        ++index;
    }
    if (node_ == nullptr) node_ = document.add(document.root(), "terrain", index).get();
    for (const char* attribute : {"size", "big-endian", "no-data"})
        document.set(*node_, attribute, std::nullopt);
    return *node_;
}

void Ground::create(int samples, float spacing) {
    // A step is then 2 mm, and the ground starts at y = 0 with room to dig.
    constexpr float kHeight = 131.07F;
    constexpr float kDepth = 32;
    constexpr uint16_t kLevel = 16000;
    Document& document = *file_.document();
    XmlNode& terrain = obtainNode();
    files_.adopt(document, {&terrain, "heightmap", MapKind::Heights},
                 {MapKind::Heights, glm::ivec2(samples), kLevel}, file_.path());
    const float half = float(samples - 1) * spacing / 2;
    document.set(terrain, "spacing", numberText(spacing));
    document.set(terrain, "height", numberText(kHeight));
    document.set(terrain, "position", vectorText({-half, -kDepth, -half}));
    read();
    if (firstChildNamed(terrain, "layer") == nullptr) addLayer();
}

void Ground::import(const std::filesystem::path& heightmap, float spacing, float height) {
    const TerrainMap map = TerrainMap::read(MapKind::Heights, heightmap, {.noDataIsHole = true});
    Document& document = *file_.document();
    XmlNode& terrain = obtainNode();
    document.set(terrain, "heightmap", heightmap.lexically_relative(file_.path().parent_path()).native());
    document.set(terrain, "spacing", numberText(spacing));
    document.set(terrain, "height", map.metres ? std::nullopt : std::optional(numberText(height)));
    document.set(terrain, "position",
                 vectorText(glm::vec3(1 - map.size.x, 0, 1 - map.size.y) * spacing / 2.0F));
    if (!map.missing.empty()) document.set(terrain, "no-data", "holes");
}

void Ground::addLayer() {
    constexpr const char* kColors[kTerrainLayerCount] = {"#5d7f3c", "#8a6b45", "#85837e", "#cdbb86",
                                                         "#3d5530"};
    const std::vector<XmlNode::Ptr> layers = childrenNamed(*node_, "layer");
    if (layers.size() >= kTerrainLayerCount) return;
    Document& document = *file_.document();
    document.set(*document.add(*node_, "layer", layers.empty() ? 0 : layers.back()->index() + 1), "color",
                 kColors[layers.size()]);
    if (layers.size() == 1) editable({node_, "blend", MapKind::Blend});
}

void Ground::removeLastLayer() {
    const std::vector<XmlNode::Ptr> layers = childrenNamed(*node_, "layer");
    if (!layers.empty()) file_.document()->remove(*layers.back());
    if (layers.size() <= 2) file_.document()->set(*node_, "blend", std::nullopt);
}

void Ground::addScatter(const std::string& model) {
    Document& document = *file_.document();
    const XmlNode::Ptr scatter = document.add(*node_, "scatter");
    document.set(*scatter, "model", model);
    document.set(*scatter, "per-square-metre", "0.05");
    document.set(*scatter, "scale", "0.8 1.3");
    const MapSlot slot{scatter.get(), "density", MapKind::Mask};
    files_.adopt(document, slot, {MapKind::Mask, blankMap(slot).size, 0}, file_.path());
}

/// What the terrain has where no image is named.
TerrainMap Ground::blankMap(const MapSlot& slot) const {
    const glm::ivec2 cells = view_->info.cells();
    if (slot.kind == MapKind::Blend) return {slot.kind, glm::min(cells * 2, 1024), 0};
    if (slot.node->is("scatter")) return {slot.kind, glm::min(cells, 1024), 65535};
    TerrainMap mask(slot.kind, cells, 65535);
    for (int row = 0; row < cells.y; ++row) {
        for (int column = 0; column < cells.x; ++column) {
            if (view_->isHole({column, row})) mask.samples[mask.offsetOf({column, row})] = 0;
        }
    }
    return mask;
}

/// What a PNG cannot hold goes into the level.
void Ground::leaveFormatBehind(const TerrainMap& imported) {
    Document& document = *file_.document();
    obtainNode();
    const MapSlot holes{node_, "holes", MapKind::Mask};
    if (!imported.missing.empty()) files_.adopt(document, holes, blankMap(holes), file_.path());
    if (!imported.metres) return;
    document.set(*node_, "position", vectorText(view_->info.origin));
    document.set(*node_, "height", numberText(view_->info.heightScale));
}

std::shared_ptr<TerrainMap> Ground::editable(const MapSlot& slot) {
    std::shared_ptr<TerrainMap> map = files_.map(slot, file_.path().parent_path());
    if (map && map->isWritable) return map;
    if (!view_ || (!map && !slot.node->get(slot.attribute).empty()))
        throw InputError({file_.path()}, "one of the terrain's images cannot be read; see the problems list");
    if (slot.kind == MapKind::Heights) leaveFormatBehind(*map);
    return files_.adopt(*file_.document(), slot, map ? map->copy() : blankMap(slot), file_.path());
}

} // namespace kiln::leveledit
