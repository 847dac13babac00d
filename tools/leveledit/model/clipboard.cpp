#include "tools/leveledit/model/clipboard.h"

#include "tools/common/encoding.h"
#include "tools/common/text.h"
#include "tools/leveledit/model/references.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

void collectPrefabNames(const XmlNode& node, std::set<std::string>& names) {
    if (node.is("entity") || node.is("prefab")) names.insert(node.get(node.is("prefab") ? "base" : "prefab"));
    for (const XmlNode::Ptr& child : node.children) collectPrefabNames(*child, names);
}

void addDefinitions(const Scene& scene, Document& copy, XmlNode& needs) {
    for (const XmlNode::Ptr& include : childrenNamed(scene.document.root(), "include"))
        copy.addCopy(needs, *include);
    std::vector<XmlNode::Ptr> left = childrenNamed(scene.document.root(), "prefab");
    std::set<std::string> used;
    collectPrefabNames(copy.root(), used);
    const auto take = [&](const XmlNode::Ptr& prefab) {
        if (!used.contains(prefab->get("name"))) return false;
        collectPrefabNames(*copy.addCopy(needs, *prefab), used);
        return true;
    };
    while (std::erase_if(left, take) > 0) continue;
}

class Paster {
public:
    Paster(Scene& scene, Document& copy)
        : scene_(scene),
          copy_(copy),
          source_(copy.root().get("from")),
          isForeign_(source_ != scene.file.path()) {}

    Pasted run() {
        std::vector<XmlNode::Ptr> nodes = copy_.root().children;
        std::erase_if(nodes, [](const XmlNode::Ptr& node) {
            return !node->is("entity") && !node->is("scene") && !node->is("path") && !node->is("room");
        });
        if (const XmlNode* needs = isForeign_ ? firstChildNamed(copy_.root(), "needs") : nullptr) {
            bringDefinitions(*needs, nodes);
            for (const XmlNode::Ptr& path : childrenNamed(*needs, "path")) nodes.push_back(path);
        }
        for (const XmlNode::Ptr& node : nodes) {
            const std::string id = node->get("id");
            if (!node->is("room")) ids_[id] = scene_.find(id) ? newId(scene_, id) : id;
        }
        for (const XmlNode::Ptr& node : nodes) add(*node);
        scene_.update();
        for (size_t index = 0; index < nodes.size(); ++index) {
            XmlNode& node = *pasted_.things[index].node;
            if (isForeign_)
                rebaseAssets(scene_.catalog(), scene_.document, node, source_.parent_path(), scene_.folder());
            changeReferences(scene_.catalog(), scene_.document, node,
                             [&](const std::string& id) { return follow(id); });
        }
        scene_.update();
        for (size_t index = 0; !isForeign_ && index < nodes.size(); ++index) {
            if (const std::optional<Thing> parent = scene_.find(nodes[index]->get("outer-parent")))
                setParent(scene_, {&pasted_.things[index], 1}, parent);
        }
        return pasted_;
    }

private:
    void add(const XmlNode& original) {
        Document& document = scene_.document;
        XmlNode& node = *pasted_.things.emplace_back(Thing{document.addCopy(document.root(), original)}).node;
        document.set(node, "outer-parent", std::nullopt);
        if (node.is("room")) return document.set(node, "name", newId(scene_, node.get("name")));
        document.set(node, "id", ids_[node.get("id")]);
        if (node.is("scene"))
            document.set(node, "file", rebasePath(node.get("file"), source_.parent_path(), scene_.folder()));
        if (scene_.ground.node() == nullptr && flagOf(node, "ground") == true)
            document.set(node, "ground", "false");
    }

    std::optional<std::string> follow(const std::string& id) {
        const std::string head = headOfId(id);
        if (ids_.contains(head)) return ids_[head] + id.substr(head.size());
        if (!isForeign_) return std::nullopt;
        pasted_.lost.push_back(id);
        return "";
    }

    void rebaseDefinition(XmlNode& node) {
        if (node.is("scene"))
            scene_.document.set(node, "file",
                                rebasePath(node.get("file"), source_.parent_path(), scene_.folder()));
        rebaseAssets(scene_.catalog(), scene_.document, node, source_.parent_path(), scene_.folder());
        for (const XmlNode::Ptr& child : node.children) {
            if (child->is("entity") || child->is("scene")) rebaseDefinition(*child);
        }
    }

    void bringDefinitions(const XmlNode& needs, std::span<const XmlNode::Ptr> nodes) {
        Document& document = scene_.document;
        std::vector<XmlNode::Ptr> prefabs;
        for (const XmlNode::Ptr& prefab : childrenNamed(needs, "prefab")) {
            const auto isIt = [&](const SourcePrefab& known) { return known.root.id == prefab->get("name"); };
            if (std::ranges::none_of(scene_.catalog().prefabs(), isIt))
                prefabs.push_back(document.addCopy(document.root(), *prefab));
        }
        scene_.update();
        const auto isUnknown = [&](const XmlNode::Ptr& node) {
            return node->is("entity") && std::ranges::count(scene_.catalog().unfold(*node).parts, kNone,
                                                            &Blueprint::Part::type) > 0;
        };
        for (const XmlNode::Ptr& include : childrenNamed(needs, "include")) {
            if (std::ranges::any_of(nodes, isUnknown))
                addInclude(scene_, source_.parent_path() / include->get("file"));
        }
        for (const XmlNode::Ptr& prefab : prefabs) rebaseDefinition(*prefab);
    }

    Scene& scene_;
    Document& copy_;
    std::filesystem::path source_;
    bool isForeign_;
    std::map<std::string, std::string> ids_;
    Pasted pasted_;
};

} // namespace

std::string copyThings(Scene& scene, std::span<const Thing> things) {
    std::vector<const Item*> items = withDescendants(scene, things);
    std::erase_if(items, [](const Item* item) { return item->node->is("navigation"); });
    if (items.empty()) return "";
    Document copy(asBytes("<copied/>\n"), "");
    copy.set(copy.root(), "from", scene.file.path().native());
    std::set<std::string> ids;
    for (const Item* item : items) ids.insert(item->id);
    for (const Item* item : items) {
        XmlNode& node = *addFlatCopy(copy, copy.root(), *item);
        if (item->parent.empty() || ids.contains(headOfId(item->parent))) continue;
        writePlaceUnder(scene, {item->node}, glm::mat4(1), copy, node);
        copy.set(node, "parent", std::nullopt);
        copy.set(node, "outer-parent", item->parent);
    }
    XmlNode& needs = *copy.add(copy.root(), "needs");
    for (const Item* item : items) {
        for (const Link& link : item->links) {
            const std::optional<Thing> target = scene.find(link.target);
            if (target && target->node->is("path") && ids.insert(link.target).second)
                copy.addCopy(needs, *target->node);
        }
    }
    addDefinitions(scene, copy, needs);
    return copy.tree().bytes();
}

Pasted pasteThings(Scene& scene, std::string_view text) {
    if (peekXmlRoot(asBytes(text)) != "copied")
        throw InputError({}, "the clipboard holds nothing from a level; copy something first");
    Document copy(asBytes(text), "the clipboard");
    return Paster(scene, copy).run();
}

} // namespace kiln::leveledit
