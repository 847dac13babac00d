#include "tools/modelconv/settings/model_settings.h"

#include <sstream>

#include "tools/common/text.h"
#include "tools/common/xml_fields.h"

namespace kiln {
namespace {

constexpr double kLargestFrame = 1e8;

RootMotionAxes readRootMotion(XmlFields& fields, Diagnostics& diagnostics) {
    RootMotionAxes axes;
    std::istringstream words(lowercase(fields.text("root-motion").value_or("")));
    for (std::string word; words >> word;) {
        if (word == "yaw") {
            axes.turns = true;
        } else if (word.find_first_not_of("xyz") == std::string::npos) {
            for (const char axis : word) axes.moves[axis - 'x'] = true;
        } else if (word != "none") {
            diagnostics.add(Severity::Error, fields.place(),
                            R"(root-motion has the unknown word '{}'; use x, y, z and yaw, as in "xz yaw")",
                            word);
        }
    }
    return axes;
}

EventSettings readEvent(XmlFields& fields, Diagnostics& /*diagnostics*/) {
    fields.require("frame");
    return {fields.place(), fields.requiredText("name"),
            fields.number("frame", -kLargestFrame, kLargestFrame).value_or(0)};
}

template <class Settings>
std::vector<Settings> readAll(XmlFields& parent, std::string_view name, Diagnostics& diagnostics,
                              Settings (*read)(XmlFields&, Diagnostics&)) {
    std::vector<Settings> all;
    for (XmlFields& fields : parent.children(name)) {
        all.push_back(read(fields, diagnostics));
        fields.rejectTheRest();
    }
    return all;
}

ClipSettings readClip(XmlFields& fields, Diagnostics& diagnostics) {
    return {fields.place(),
            fields.requiredText("name"),
            fields.text("file"),
            fields.text("take"),
            fields.number("first", -kLargestFrame, kLargestFrame),
            fields.number("last", -kLargestFrame, kLargestFrame),
            fields.flag("loop").value_or(false),
            fields.flag("keep-proportions").value_or(false),
            readRootMotion(fields, diagnostics),
            fields.text("root-joint"),
            readAll(fields, "event", diagnostics, readEvent)};
}

SocketSettings readSocket(XmlFields& fields, Diagnostics& /*diagnostics*/) {
    return {fields.place(), fields.requiredText("name"), fields.requiredText("joint"),
            fields.vector("position").value_or(glm::dvec3(0)),
            fields.vector("rotation").value_or(glm::dvec3(0))};
}

BudgetSettings readBudget(XmlFields& fields, Diagnostics& diagnostics) {
    fields.require("triangles");
    BudgetSettings budget{fields.place(), fields.text("mesh"),
                          fields.numbers("triangles", 1, 1e9).value_or(std::vector<double>())};
    const bool whole =
        std::ranges::all_of(budget.triangles, [](double count) { return count == std::floor(count); });
    if (!whole || std::ranges::adjacent_find(budget.triangles, std::less_equal()) != budget.triangles.end()) {
        diagnostics.add(
            Severity::Error, fields.place(),
            R"(triangles must be whole numbers that fall from level to level; write them as "4000 1500 500")");
    }
    return budget;
}

MaterialSettings readMaterialSettings(XmlFields& fields, Diagnostics& /*diagnostics*/) {
    MaterialSettings material{fields.place(), fields.requiredText("name")};
    if (const auto alpha = fields.choice("alpha", {"opaque", "cutout", "blend"}))
        material.alpha = AlphaMode(*alpha);
    material.cutoff = fields.number("cutoff", 0.01, 1);
    material.doubleSided = fields.flag("double-sided");
    material.vertexColors = fields.flag("vertex-colors");
    return material;
}

template <class Settings, class Key>
void reportRepeats(const std::vector<Settings>& all, std::string_view what, Diagnostics& diagnostics,
                   Key key) {
    std::map<std::string, size_t> lines;
    for (const Settings& each : all) {
        const auto [first, isNew] = lines.try_emplace(std::invoke(key, each), each.place.line);
        if (isNew || first->first.empty()) continue;
        diagnostics.add(Severity::Error, each.place, "{} '{}' is already on line {}; rename or remove one",
                        what, first->first, first->second);
    }
}

} // namespace

ModelSettings readModelSettings(Bytes content, const std::string& file, Diagnostics& diagnostics) {
    const XmlDocument document(content, file);
    XmlFields fields(document.root("model"), file, diagnostics);
    ModelSettings settings{file,
                           float(fields.number("scale", 1e-6, 1e6).value_or(1)),
                           fields.choice("up", {"y", "z"}) == 1,
                           fields.flag("keep-other-takes").value_or(true),
                           fields.integer("max-texture-size", 1, 16384),
                           fields.text("textures"),
                           readAll(fields, "clip", diagnostics, readClip),
                           readAll(fields, "socket", diagnostics, readSocket),
                           readAll(fields, "budget", diagnostics, readBudget),
                           readAll(fields, "material", diagnostics, readMaterialSettings)};
    fields.rejectTheRest();
    reportRepeats(settings.clips, "clip", diagnostics, &ClipSettings::name);
    reportRepeats(settings.sockets, "socket", diagnostics, &SocketSettings::name);
    reportRepeats(settings.materials, "material", diagnostics, &MaterialSettings::name);
    reportRepeats(settings.budgets, "a budget for", diagnostics,
                  [](const BudgetSettings& budget) { return budget.mesh.value_or("the model"); });
    return settings;
}

} // namespace kiln
