#include "tools/leveledit/model/references.h"

#include "tools/common/text.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

const SourceField* fieldAtPath(const ClassSet& classes, uint32_t type, std::string_view path) {
    const size_t dot = path.find('.');
    const SourceField* field = findDescribed(classes.types[type].fields, trim(path.substr(0, dot)));
    if (field == nullptr || dot == std::string_view::npos) return field;
    return field->type == FieldType::Struct ? fieldAtPath(classes, field->detail, path.substr(dot + 1))
                                            : nullptr;
}

using ElementVisitor = std::function<void(XmlNode& node, const std::set<std::string>& innerIds)>;

void collectIds(const XmlNode& parent, std::set<std::string>& ids) {
    for (const XmlNode::Ptr& child : parent.children) {
        if (child->find("id")) ids.insert(child->get("id"));
        collectIds(*child, ids);
    }
}

/// `innerIds` are those of the prefab that it is in, which hide the level's.
void forEachValuedElement(const XmlNode& parent, const std::set<std::string>& innerIds,
                          const ElementVisitor& visit) {
    for (const XmlNode::Ptr& node : parent.children) {
        std::set<std::string> own;
        if (node->is("prefab")) collectIds(*node, own);
        if (!node->is("entity") && !node->is("scene") && !node->is("settings") && !node->is("prefab"))
            continue;
        visit(*node, node->is("prefab") ? own : innerIds);
        forEachValuedElement(*node, node->is("prefab") ? own : innerIds, visit);
    }
}

} // namespace

void forEachStoredValue(const ClassSet& classes, uint32_t type, const XmlNode& object,
                        const ValueVisitor& visit) {
    if (type == kNone) return;
    for (const XmlNode::Ptr& set : childrenNamed(object, "set")) {
        const SourceField* field = fieldAtPath(classes, type, set->get("field"));
        if (field == nullptr) continue;
        for (const XmlNode::Ptr& holder : field->isList ? childrenNamed(*set, "item") : std::vector{set}) {
            if (field->type == FieldType::Struct) forEachStoredValue(classes, field->detail, *holder, visit);
            if (field->type != FieldType::Struct && holder->find("value")) visit(*field, *holder);
        }
    }
}

void forEachOwnValue(Catalog& catalog, const XmlNode& node, const ValueVisitor& visit) {
    if (node.children.empty()) return;
    forEachStoredValue(catalog.classes(), catalog.forms().typeOf(node), node, visit);
    for (const XmlNode::Ptr& override : childrenNamed(node, "override"))
        forEachStoredValue(catalog.classes(), catalog.forms().typeOf(*override), *override, visit);
}

std::optional<Link> linkOf(const SourceField& field, std::string_view text) {
    text = trim(text);
    if (text.empty()) return std::nullopt;
    if (field.type == FieldType::Entity || field.type == FieldType::Path)
        return Link{0, &field, std::string(text)};
    if (field.type != FieldType::Mailbox) return std::nullopt;
    const size_t colon = text.rfind(':');
    if (colon == std::string_view::npos) return Link{0, &field, "", std::string(text)};
    return colon > 0 ? std::optional(Link{0, &field, std::string(trim(text.substr(0, colon)))})
                     : std::nullopt;
}

void changeReferences(Catalog& catalog, Document& document, XmlNode& node, const IdChange& change) {
    if (const std::optional<std::string> parent =
            node.find("parent") ? change(node.get("parent")) : std::nullopt)
        document.set(node, "parent", parent->empty() ? std::nullopt : parent);
    forEachOwnValue(catalog, node, [&](const SourceField& field, XmlNode& holder) {
        const std::string text = holder.get("value");
        const std::optional<Link> link = linkOf(field, text);
        const std::optional<std::string> id =
            link && !link->target.empty() ? change(link->target) : std::nullopt;
        if (!id) return;
        if (id->empty()) return document.remove(holder);
        document.set(holder, "value",
                     field.type == FieldType::Mailbox ? *id + text.substr(text.rfind(':')) : *id);
    });
}

void changeAllReferences(Scene& scene, const IdChange& change) {
    forEachValuedElement(
        scene.document.root(), {}, [&](XmlNode& node, const std::set<std::string>& innerIds) {
            changeReferences(scene.catalog(), scene.document, node, [&](const std::string& id) {
                return innerIds.contains(headOfId(id)) ? std::nullopt : change(id);
            });
        });
}

void rebaseAssets(Catalog& catalog, Document& document, XmlNode& node, const std::filesystem::path& from,
                  const std::filesystem::path& to) {
    forEachOwnValue(catalog, node, [&](const SourceField& field, XmlNode& holder) {
        if (field.type == FieldType::Asset)
            document.set(holder, "value", rebasePath(holder.get("value"), from, to));
    });
}

std::vector<std::string> describeReferrers(Scene& scene, std::span<const Item* const> items) {
    std::set<std::string> ids;
    for (const Item* item : items) {
        if (item->kind != Item::Kind::Box) ids.insert(item->id);
    }
    std::vector<std::string> lines;
    forEachValuedElement(
        scene.document.root(), {}, [&](XmlNode& node, const std::set<std::string>& innerIds) {
            if (scene.itemOf(&node) != nullptr && ids.contains(node.get("id"))) return;
            forEachOwnValue(scene.catalog(), node, [&](const SourceField& field, XmlNode& holder) {
                const std::optional<Link> link = linkOf(field, holder.get("value"));
                if (!link || !ids.contains(headOfId(link->target)) ||
                    innerIds.contains(headOfId(link->target)))
                    return;
                lines.push_back(fmt::format(
                    "{}: {} names {}", node.find("id").value_or(node.find("name").value_or("the settings")),
                    field.name, link->target));
            });
        });
    return lines;
}

} // namespace kiln::leveledit
