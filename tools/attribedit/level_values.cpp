#include "tools/attribedit/level_values.h"

#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/source/level_walk.h"

namespace kiln {

LevelValues::LevelValues(OpenFile& file)
    : file_(file), baker_(makeEmbeddingBaker(file.path(), conversion_)) {}

std::vector<Diagnostic> LevelValues::check() {
    conversion_ = {};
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
    forms_.emplace(*level_);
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
