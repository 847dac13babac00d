#include "formats/terrain.h"
#include "tools/attribconv/number_values.h"
#include "tools/common/text.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {
namespace {

float readFloat(XmlFields& fields, std::string_view name, double least, double most, float fallback) {
    return float(fields.number(name, least, most).value_or(fallback));
}

uint64_t readBudget(XmlFields& fields) {
    const std::optional<std::string_view> text = fields.view("budget");
    const std::optional<uint64_t> bytes = text ? parseBytes(*text) : 0;
    if (!bytes)
        fields.reject(*fields.find("budget"), R"(is not a size; write one such as "800 KB" or "12.5 MB")");
    return bytes.value_or(0);
}

std::optional<Bounds> readBox(XmlFields& fields) {
    fields.require("min");
    fields.require("max");
    const std::optional<glm::vec3> low = fields.vector("min");
    const std::optional<glm::vec3> high = fields.vector("max");
    if (!low || !high) return std::nullopt;
    if (glm::all(glm::lessThan(*low, *high))) return Bounds{*low, *high};
    return fields.reject(*fields.find("max"), "is not above min in each of x, y and z; correct the corners");
}

SourceLayer readLayer(XmlFields& fields, const Origin* origin) {
    SourceLayer layer{{origin, &fields.element()}, fields.view("texture")};
    layer.tileSize = readFloat(fields, "tile", 0.01, 1e6, layer.tileSize);
    const Result<glm::vec4> color = parseColor(fields.view("color").value_or("1 1 1"));
    if (color) layer.color = *color;
    if (!color) fields.reject(*fields.find("color"), color.error().message);
    fields.rejectTheRest();
    return layer;
}

SourceScatter readScatter(XmlFields& fields, const Origin* origin) {
    SourceScatter scatter{{origin, &fields.element()}, fields.requiredView("model"), fields.view("density")};
    fields.require("per-square-metre");
    scatter.perSquareMetre = fields.number("per-square-metre", 1e-9, 1000).value_or(0);
    // Two kinds with the same seed would stand in each other.
    const uint64_t ownSeed = hashName(lowercase(scatter.model.substr(scatter.model.find_last_of("/\\") + 1)));
    scatter.seed = uint64_t(fields.integer("seed", 0, UINT32_MAX).value_or(uint32_t(ownSeed)));
    const std::vector<double> scales = fields.numbers("scale", 1e-3, 1e3).value_or(std::vector{1.0});
    scatter.scale = {scales.front(), scales.back()};
    if (scales.size() > 2)
        fields.reject(*fields.find("scale"), "is not one number, or the least and the most; correct it");
    scatter.steepest = glm::radians(readFloat(fields, "slope", 0, 90, 90));
    scatter.tilt = readFloat(fields, "tilt", 0, 1, 0);
    scatter.sink = readFloat(fields, "sink", -100, 100, 0);
    scatter.drawDistance = readFloat(fields, "distance", 0, 1e6, 0);
    scatter.sway = readFloat(fields, "sway", 0, 1, 0);
    constexpr std::string_view kCollisions[] = {"none", "auto", "mesh", "box"};
    scatter.collision =
        kCollisions[fields.choice("collision", {std::begin(kCollisions), std::end(kCollisions)}).value_or(0)];
    scatter.trunkRadius = readFloat(fields, "trunk", 0.001, 100, 0);
    if (scatter.trunkRadius > 0 && scatter.collision != "none")
        fields.reject(*fields.find("trunk"),
                      "is a kind of collision; keep either it or the collision attribute");
    fields.rejectTheRest();
    return scatter;
}

HeightmapOptions readHeightmapOptions(XmlFields& fields) {
    HeightmapOptions options{.rawIsBigEndian = fields.flag("big-endian").value_or(false),
                             .noDataIsHole = fields.choice("no-data", {"error", "holes"}) == 1};
    if (const std::optional<std::string_view> size = fields.view("size")) {
        options.rawSize = parseSampleCounts(*size);
        if (!options.rawSize)
            fields.reject(*fields.find("size"), R"(is not columns and rows; write them as "513x257")");
    }
    return options;
}

SourceTerrain readTerrain(XmlFields& fields, const Origin* origin, Conversion& conversion) {
    SourceTerrain terrain{{origin, &fields.element()}};
    if (const std::string_view written = fields.requiredView("heightmap"); !written.empty())
        terrain.heightmap = conversion.findNamedFile(written, fields.place()).value_or("");
    terrain.options = readHeightmapOptions(fields);
    fields.require("spacing");
    const std::optional<double> spacing = fields.number("spacing", 1e-3, 1e5);
    terrain.spacing = spacing.value_or(1);
    terrain.height = fields.number("height", 0, 1e6);
    // Entities would be checked against a terrain of the wrong size.
    if (!spacing || (!terrain.height && fields.find("height") != nullptr)) terrain.heightmap.clear();
    terrain.origin = fields.vector("position").value_or(glm::dvec3(0));
    terrain.blendMap = fields.view("blend");
    terrain.normalMap = fields.view("normals");
    terrain.holeMap = fields.view("holes");
    fields.eachChild("layer", [&](XmlFields& child) {
        const SourceLayer layer = readLayer(child, origin);
        if (terrain.layers.size() < kTerrainLayerCount) return terrain.layers.push_back(layer);
        layer.line.error(conversion.diagnostics, "a terrain has at most five layers; remove one");
    });
    if (terrain.blendMap ? terrain.layers.size() < 2 : terrain.layers.size() > 1) {
        terrain.line.error(
            conversion.diagnostics,
            R"(a blend map and further layers need each other; give both blend="..." and two to five <layer>)");
    }
    fields.eachChild("scatter", [&](XmlFields& child) {
        const SourceScatter scatter = readScatter(child, origin);
        if (!scatter.model.empty() && scatter.perSquareMetre > 0) terrain.scatters.push_back(scatter);
    });
    fields.rejectTheRest();
    return terrain;
}

SourceNavigation readNavigation(XmlFields& fields, const Origin* origin) {
    SourceNavigation navigation{{origin, &fields.element()}, readBox(fields).value_or(Bounds{})};
    fields.eachChild("walker", [&](XmlFields& child) {
        SourceWalker walker{child.requiredView("name"), {origin, &child.element()}};
        walker.radius = readFloat(child, "radius", 0.02, 50, walker.radius);
        walker.height = readFloat(child, "height", 0.05, 100, walker.height);
        walker.step = readFloat(child, "step", 0.01, 100, std::min(walker.step, walker.height / 3));
        if (walker.step > walker.height) child.reject(*child.find("step"), "is above its height; lower it");
        walker.slope = glm::radians(readFloat(child, "slope", 1, 85, glm::degrees(walker.slope)));
        child.rejectTheRest();
        if (equalsIgnoringCase(walker.name, "none") ||
            std::ranges::count(navigation.walkers, walker.name, &SourceWalker::name) > 0)
            child.reject(*child.find("name"), "is taken; choose another");
        if (!walker.name.empty()) navigation.walkers.push_back(walker);
    });
    if (navigation.walkers.empty()) navigation.walkers.push_back({.line = navigation.line});
    fields.rejectTheRest();
    return navigation;
}

/// Blanks part the names, unless there is a comma: then only commas do, and a name may hold blanks.
std::vector<std::string_view> splitRoomNames(std::string_view text) {
    if (text.find(',') == std::string_view::npos) return splitWords(text);
    std::vector<std::string_view> names;
    while (!text.empty()) {
        const std::string_view name = text.substr(0, text.find(','));
        if (!trim(name).empty()) names.push_back(trim(name));
        text.remove_prefix(std::min(name.size() + 1, text.size()));
    }
    return names;
}

} // namespace

void readLandscape(XmlFields& root, LevelSource& level, Conversion& conversion) {
    const Origin* origin = level.line.origin;
    if (std::optional<XmlFields> fields = root.onlyChild("terrain"))
        level.terrain = readTerrain(*fields, origin, conversion);
    if (std::optional<XmlFields> fields = root.onlyChild("navigation"))
        level.navigation = readNavigation(*fields, origin);
    if (std::optional<XmlFields> fields = root.onlyChild("grid")) {
        fields->require("cell");
        level.grid = {
            {origin, &fields->element()}, readFloat(*fields, "cell", 0.1, 1e9, 1e9), readBudget(*fields)};
        fields->rejectTheRest();
    }
    root.eachChild("room", [&](XmlFields& fields) {
        // A room whose corners are wrong takes everything, so that its entities add no errors of their own.
        const SourceRoom room{fields.requiredText("name"),
                              {origin, &fields.element()},
                              readBox(fields).value_or(Bounds{glm::vec3(-1e9F), glm::vec3(1e9F)}),
                              readBudget(fields),
                              splitRoomNames(fields.view("neighbours").value_or("")),
                              fields.flag("underground").value_or(false)};
        fields.view(kLayerAttribute);
        fields.rejectTheRest();
        level.rooms.push_back(room);
    });
}

} // namespace kiln
