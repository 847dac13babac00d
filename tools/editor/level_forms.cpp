#include "tools/editor/level_forms.h"

#include "tools/attribconv/class_reader.h"
#include "tools/common/text.h"
#include "tools/editor/inheritance.h"

namespace kiln {
namespace {

constexpr std::string_view kPlaceDescription = R"(<classes><struct name="Place">
  <field name="position" type="vector" unit="m" group="Place" help="From its parent."/>
  <field name="rotation" type="vector" unit="°" group="Place" help="About X, then Y, then Z."/>
  <field name="scale" type="vector" default="1 1 1" group="Place"/>
  <field name="ground" type="bool" label="On the ground" group="Place" help="Its y counts from the terrain."/>
</struct></classes>)";

} // namespace

LevelForms::LevelForms(const LevelSource& level) : classes_(level.classes) {
    for (const SourcePrefab& prefab : level.prefabs) prefabs_.try_emplace(prefab.root.id, &prefab);
}

std::string LevelForms::partOf(const XmlNode& node) {
    return node.is("override") ? std::string(trim(node.get("entity"))) : "";
}

const ClassSet& LevelForms::placeClasses() {
    static const Origin origin{"places"};
    static const XmlDocument document(asBytes(kPlaceDescription), origin.file);
    static const ClassSet classes = [] {
        SourceFiles files;
        Conversion conversion;
        ClassReader reader(files, conversion);
        reader.readRoot(document.root(), origin);
        return reader.finish();
    }();
    return classes;
}

const SourcePrefab* LevelForms::prefabOf(const XmlNode& node) const {
    if (node.is("override")) return prefabOf(*node.parent);
    const std::string name = node.is("scene") ? std::filesystem::path(node.get("file")).filename().native()
                                              : node.get(node.is("prefab") ? "base" : "prefab");
    const auto found = prefabs_.find(trim(name));
    return found != prefabs_.end() ? found->second : nullptr;
}

uint32_t LevelForms::typeOf(const XmlNode& owner, const std::string& part) const {
    std::string name(part.empty() ? trim(owner.get("class")) : "");
    if (name.empty()) name = inheritance(prefabOf(owner), part).className;
    if (name.empty() && owner.is("settings")) name = "LevelSettings";
    if (name.empty() && owner.is("prefab")) name = "Group";
    const uint32_t type = classes_.findType(name);
    return type != kNone && classes_.types[type].kind == TypeKind::Class ? type : kNone;
}

FormObject LevelForms::valuesOf(const XmlNode& owner, const std::string& part, XmlNode* store) {
    const uint32_t index = typeOf(owner, part);
    const SourceType& type = classes_.types[index];
    std::shared_ptr<const FlatValues>& inherited = inherited_[{index, prefabOf(owner), part}];
    if (!inherited) {
        FlatValues values = defaultValues(classes_, type);
        for (const Inheritance::Layer& layer : inheritance(prefabOf(owner), part).layers)
            addValues(classes_, type, Stored::from({.parts = *layer.settings}).parts, values);
        inherited = std::make_shared<FlatValues>(std::move(values));
    }
    return {classes_, type, inherited, store, FormObject::Storage::Sets};
}

FormObject LevelForms::placeOf(const XmlNode& owner, const std::string& part, XmlNode* store) {
    const SourceType& type = placeClasses().types[placeClasses().findType("Place")];
    std::shared_ptr<const FlatValues>& inherited = inherited_[{kNone, prefabOf(owner), part}];
    if (!inherited) {
        FlatValues values = defaultValues(placeClasses(), type);
        for (const Inheritance::Layer& layer : inheritance(prefabOf(owner), part).layers) {
            if (layer.element == nullptr) continue;
            for (const XmlAttribute& written : layer.element->attributes)
                addValues(placeClasses(), type,
                          std::array{Stored{std::string(written.name), std::string(written.value)}}, values);
        }
        inherited = std::make_shared<FlatValues>(std::move(values));
    }
    return {placeClasses(), type, inherited, store, FormObject::Storage::Attributes};
}

} // namespace kiln
