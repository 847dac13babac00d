#include "tools/attribedit/level_values.h"

#include "tools/attribconv/class_reader.h"
#include "tools/common/text.h"
#include "tools/editor/inheritance.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/source/level_walk.h"

namespace kiln {
namespace {

constexpr std::string_view kPlaceDescription = R"(<classes><struct name="Place">
  <field name="position" type="vector" unit="m" group="Place" help="From its parent."/>
  <field name="rotation" type="vector" unit="°" group="Place" help="About X, then Y, then Z."/>
  <field name="scale" type="vector" default="1 1 1" group="Place"/>
  <field name="ground" type="bool" label="On the ground" group="Place" help="Its y counts from the terrain."/>
</struct></classes>)";

std::string partOf(const XmlNode& node) {
    return node.is("override") ? std::string(trim(node.get("entity"))) : "";
}

} // namespace

LevelValues::LevelValues(OpenFile& file)
    : file_(file), baker_(makeEmbeddingBaker(file.path(), conversion_)) {}

const ClassSet& LevelValues::placeClasses() {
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

std::vector<Diagnostic> LevelValues::check() {
    conversion_ = {};
    prefabs_.clear();
    inherited_.clear();
    mailboxes_.clear();
    level_ = std::make_unique<LevelSource>();
    recordFailures(file_.path(), conversion_.diagnostics, [&] {
        file_.standIn(conversion_);
        *level_ = readLevelSource(file_.path(), conversion_);
        walkLevel(*level_, baker_, conversion_,
                  {.onValue = [&](const SourceField& field, const Setting& setting) {
                      if (field.type == FieldType::Mailbox && setting.value)
                          mailboxes_.emplace(*setting.value);
                  }});
    });
    for (const SourcePrefab& prefab : level_->prefabs) prefabs_.try_emplace(prefab.root.id, &prefab);
    conversion_.diagnostics.sortByPlace();
    return conversion_.diagnostics.all();
}

void LevelValues::collect(const XmlNode& parent, std::vector<XmlNode::Ptr>& nodes) const {
    for (const XmlNode::Ptr& node : parent.children) {
        if (!node->is("entity") && !node->is("prefab") && !node->is("scene") && !node->is("settings") &&
            !node->is("override"))
            continue;
        nodes.push_back(node);
        collect(*node, nodes);
    }
}

bool LevelValues::refresh() {
    if (std::exchange(listedRevision_, document().revision()) == document().revision()) return false;
    std::vector<XmlNode::Ptr> nodes;
    collect(document().root(), nodes);
    return std::exchange(nodes_, std::move(nodes)) != nodes_;
}

std::string LevelValues::idOf(const XmlNode& node) {
    if (node.is("settings")) return "(settings)";
    if (node.is("override")) return idOf(*node.parent) + "/" + node.get("entity");
    const XmlNode* prefab = node.parent;
    while (prefab != nullptr && !prefab->is("prefab")) prefab = prefab->parent;
    return node.is("prefab")
               ? "prefab " + node.get("name")
               : (prefab != nullptr ? "prefab " + prefab->get("name") + "/" : "") + node.get("id");
}

const SourcePrefab* LevelValues::prefabOf(const XmlNode& node) const {
    if (node.is("override")) return prefabOf(*node.parent);
    const std::string name = node.is("scene") ? std::filesystem::path(node.get("file")).filename().native()
                                              : node.get(node.is("prefab") ? "base" : "prefab");
    const auto found = prefabs_.find(trim(name));
    return found != prefabs_.end() ? found->second : nullptr;
}

uint32_t LevelValues::typeOf(const XmlNode& node) const {
    std::string name(trim(node.get("class")));
    if (name.empty()) name = inheritance(prefabOf(node), partOf(node)).className;
    if (name.empty() && node.is("settings")) name = "LevelSettings";
    if (name.empty() && node.is("prefab")) name = "Group";
    const uint32_t type = classes().findType(name);
    return type != kNone && classes().types[type].kind == TypeKind::Class ? type : kNone;
}

FormObject LevelValues::valuesOf(XmlNode& node) {
    const uint32_t index = typeOf(node);
    const SourceType& type = classes().types[index];
    std::shared_ptr<const FlatValues>& inherited = inherited_[{index, prefabOf(node), partOf(node)}];
    if (!inherited) {
        FlatValues values = defaultValues(classes(), type);
        for (const Inheritance::Layer& layer : inheritance(prefabOf(node), partOf(node)).layers)
            addValues(classes(), type, Stored::from({.parts = *layer.settings}).parts, values);
        inherited = std::make_shared<FlatValues>(std::move(values));
    }
    return {classes(), type, inherited, &node, FormObject::Storage::Sets};
}

FormObject LevelValues::placeOf(XmlNode& node) {
    const SourceType& type = placeClasses().types[placeClasses().findType("Place")];
    std::shared_ptr<const FlatValues>& inherited = inherited_[{kNone, prefabOf(node), partOf(node)}];
    if (!inherited) {
        FlatValues values = defaultValues(placeClasses(), type);
        for (const Inheritance::Layer& layer : inheritance(prefabOf(node), partOf(node)).layers) {
            if (layer.element == nullptr) continue;
            for (const XmlAttribute& written : layer.element->attributes)
                addValues(placeClasses(), type,
                          std::array{Stored{std::string(written.name), std::string(written.value)}}, values);
        }
        inherited = std::make_shared<FlatValues>(std::move(values));
    }
    return {placeClasses(), type, inherited, &node, FormObject::Storage::Attributes};
}

std::vector<std::string> LevelValues::choicesFor(const SourceField& field) const {
    std::vector<std::string> choices;
    if (field.type == FieldType::Mailbox) choices.assign(mailboxes_.begin(), mailboxes_.end());
    for (size_t index = 0; field.type == FieldType::Path && index < level_->content.paths.size(); ++index)
        choices.emplace_back(level_->content.paths[index].id);
    for (size_t index = 0; field.type == FieldType::Entity && index < nodes_.size(); ++index) {
        const XmlNode& node = *nodes_[index];
        if (node.find("id") && (field.detail == kNone || classes().isA(typeOf(node), field.detail)))
            choices.push_back(node.get("id"));
    }
    return choices;
}

} // namespace kiln
