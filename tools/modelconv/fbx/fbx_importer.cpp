#include "tools/modelconv/fbx/fbx_importer.h"

#include "tools/common/text.h"
#include "tools/modelconv/fbx/scene.h"
#include "tools/modelconv/source/coordinates.h"

namespace kiln {
namespace {

FileCoordinates coordinatesOf(const fbx::Object& settings) {
    return {
        {settings.integer("CoordAxis", 0), settings.integer("UpAxis", 1), settings.integer("FrontAxis", 2)},
        {settings.integer("CoordAxisSign", 1), settings.integer("UpAxisSign", 1),
         settings.integer("FrontAxisSign", 1)},
        settings.number("UnitScaleFactor", 1) / 100};
}

struct Unbakeable {
    std::string_view what;
    std::string_view cure;
    bool (*matches)(const fbx::Object& object);
};

constexpr Unbakeable kUnbakeables[] = {
    {"the NURBS or patch surfaces",
     "convert them to polygons (in Maya: Modify > Convert > NURBS to Polygons)",
     [](const fbx::Object& object) {
         return object.type == "Model" &&
                (object.subtype.ends_with("NurbsSurface") || object.subtype == "Nurb" ||
                 object.subtype == "Patch" || object.subtype == "SubDiv");
     }},
    {"the NURBS curves and lines",
     "leave rig controls out of the export, or make polygons of what should show",
     [](const fbx::Object& object) {
         return object.type == "Model" && (object.subtype == "NurbsCurve" || object.subtype == "Line");
     }},
    {"the live constraints", "bake them to keys (in Maya: Bake Animation in the FBX export options)",
     [](const fbx::Object& object) { return object.type == "Constraint" && object.subtype != "Character"; }},
    {"the HumanIK rigs", "bake the control rig to the skeleton before exporting",
     [](const fbx::Object& object) { return object.type == "ControlSetPlug"; }},
    {"the sounds", "convert their files separately",
     [](const fbx::Object& object) { return object.type == "Audio"; }},
};

void reportUnbakeable(const fbx::Document& document, Diagnostics& diagnostics) {
    for (const Unbakeable& kind : kUnbakeables) {
        std::vector<std::string> names;
        Place place;
        for (const fbx::Object& object : document.objects()) {
            if (!kind.matches(object)) continue;
            if (names.empty()) place = document.file().place(*object.record);
            names.push_back(object.name);
        }
        if (!names.empty())
            diagnostics.add(Severity::Dropped, place, "{} {}; {}", kind.what, listNames(names), kind.cure);
    }
}

} // namespace

SourceModel importFbx(Bytes content, const std::string& name, Diagnostics& diagnostics) {
    const fbx::File file(content, name);
    const fbx::Document document(file);
    fbx::Scene scene{document, file, diagnostics, fbx::readTakes(document), {{name}}};
    fbx::readNodes(scene);
    fbx::readInstances(scene);
    fbx::readAttachments(scene);
    fbx::readClips(scene);
    reportUnbakeable(document, diagnostics);
    convertCoordinates(scene.model, coordinatesOf(document.settings()), diagnostics);
    return std::move(scene.model);
}

} // namespace kiln
