#include "tools/leveledit/element_forms.h"

#include "tools/attribconv/class_reader.h"
#include "tools/editor/controls.h"

namespace kiln::leveledit {
namespace {

constexpr std::string_view kElementDescriptions = R"(<classes>
<struct name="Terrain">
  <field name="spacing" type="float" default="1" min="0.001" max="100000" unit="m" help="Between samples."/>
  <field name="height" type="float" min="0" max="1000000" unit="m" help="From the heightmap's lowest value to its highest."/>
  <field name="position" type="vector" unit="m" help="Of its first corner, at its lowest value."/>
  <field name="normals" type="asset" kind="texture" label="Normal map"/>
</struct>
<struct name="Layer">
  <field name="texture" type="asset" kind="texture"/>
  <field name="color" type="color" label="Colour" help="It multiplies the texture."/>
  <field name="tile" type="float" default="4" min="0.01" max="1000000" unit="m" help="The texture repeats after this."/>
</struct>
<struct name="Scatter">
  <field name="model" type="asset" kind="model"/>
  <field name="perSquareMetre" type="float" default="0.05" min="0.000001" max="1000" label="Per m²" help="Where it is painted fully."/>
  <field name="scale" type="range" default="1" min="0.001" max="1000"/>
  <field name="slope" type="angle" default="90" min="0" max="90" help="The steepest ground."/>
  <field name="tilt" type="float" min="0" max="1" widget="slider" help="0 stands upright, and 1 follows the ground."/>
  <field name="sink" type="float" min="-100" max="100" unit="m"/>
  <field name="distance" type="float" min="0" max="1000000" unit="m" help="It is not drawn beyond this. 0 is no limit."/>
  <field name="sway" type="float" min="0" max="1" unit="m" help="How far the wind moves its top."/>
  <field name="trunk" type="float" min="0" max="100" unit="m" help="The radius of a solid post, or 0 for none."/>
</struct>
<struct name="Patrol">
  <field name="walker" type="string" help="Whose navmesh it lies on. By default the first. none is for flyers."/>
</struct>
<struct name="Timed">
  <field name="repeat" type="enum" default="loop"><value name="once"/><value name="loop"/><value name="bounce"/></field>
  <field name="smooth" type="bool"/>
</struct>
<struct name="Stop">
  <field name="position" type="vector" unit="m"/>
  <field name="wait" type="float" min="0" max="1000000" unit="s"/>
  <field name="facing" type="angle" min="-720" max="720" widget="dial" help="While it waits. Unless this is set, it faces the way that it came."/>
  <field name="action" type="string" help="What it does there."/>
</struct>
<struct name="Key">
  <field name="position" type="vector" unit="m"/>
  <field name="time" type="float" min="0" max="1000000" unit="s"/>
  <field name="rotation" type="vector" unit="°"/>
  <field name="action" type="string"/>
</struct>
<struct name="Room">
  <field name="min" type="vector" unit="m"/>
  <field name="max" type="vector" unit="m"/>
  <field name="budget" type="string" help="Such as 4 MB."/>
  <field name="neighbours" type="string" help="Besides the rooms that it touches."/>
  <field name="underground" type="bool"/>
</struct>
<struct name="Navigation">
  <field name="min" type="vector" unit="m"/>
  <field name="max" type="vector" unit="m"/>
</struct>
<struct name="Walker">
  <field name="name" type="string"/>
  <field name="radius" type="float" default="0.4" min="0.02" max="50" unit="m"/>
  <field name="height" type="float" default="1.8" min="0.05" max="100" unit="m"/>
  <field name="step" type="float" default="0.5" min="0.01" max="100" unit="m"/>
  <field name="slope" type="angle" default="45" min="1" max="85"/>
</struct>
<struct name="Grid">
  <field name="cell" type="float" default="64" min="0.1" max="1000000000" unit="m"/>
  <field name="budget" type="string" help="Of each cell, such as 8 MB."/>
</struct>
</classes>)";

const ClassSet& elementClasses() {
    static const Origin origin{"elements"};
    static const XmlDocument document(asBytes(kElementDescriptions), origin.file);
    static const ClassSet classes = [] {
        SourceFiles files;
        Conversion conversion;
        ClassReader reader(files, conversion);
        reader.readRoot(document.root(), origin);
        ClassSet read = reader.finish();
        // A description's names cannot hold a hyphen.
        read.types[read.findType("Scatter")].fields[1].name = "per-square-metre";
        return read;
    }();
    return classes;
}

bool isRequired(std::string_view type, std::string_view field) {
    constexpr std::string_view kAlways[] = {
        "spacing", "per-square-metre", "model", "time", "min", "max", "name", "cell"};
    return std::ranges::count(kAlways, field) > 0 || (field == "position" && type != "Terrain");
}

} // namespace

void drawElementForm(PropertySheet& sheet, Document& document, std::string_view type,
                     std::span<XmlNode* const> nodes, const std::vector<std::string>& choices) {
    const ClassSet& classes = elementClasses();
    const SourceType& described = classes.types[classes.findType(type)];
    const auto defaults = std::make_shared<FlatValues>(defaultValues(classes, described));
    // For these, 0 differs from nothing.
    for (auto& [field, value] : *defaults) {
        if (isRequired(type, field) || field == "facing" || field == "rotation") value.value.reset();
    }
    std::vector<FormObject> objects;
    std::vector<XmlNode> before;
    for (XmlNode* node : nodes) {
        objects.emplace_back(classes, described, defaults, node, FormObject::Storage::Attributes);
        before.push_back({node->text});
    }
    ImGui::PushID(nodes[0]);
    sheet.draw({classes,
                [&](const SourceField& field) {
                    return field.name == "walker" || field.name == "action" ? choices
                                                                            : std::vector<std::string>();
                }},
               described, objects);
    ImGui::PopID();
    for (size_t index = 0; index < nodes.size(); ++index) {
        for (const SourceField& field : described.fields) {
            if (isRequired(type, field.name) && !nodes[index]->find(field.name))
                document.set(*nodes[index], field.name, before[index].find(field.name));
        }
    }
}

} // namespace kiln::leveledit
