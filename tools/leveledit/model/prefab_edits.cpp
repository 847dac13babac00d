#include "tools/leveledit/model/prefab_edits.h"

#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/leveledit/model/references.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

std::vector<XmlNode::Ptr> overridesOf(const Scene& scene, const Thing& thing) {
    const Item& item = *scene.itemOf(thing);
    std::vector<XmlNode::Ptr> found;
    if (item.kind != Item::Kind::Entity || thing.node->find("class")) return found;
    std::ranges::copy_if(thing.node->children, std::back_inserter(found), [&](const XmlNode::Ptr& child) {
        return thing.part == 0 ? child->is("set") || child->is("override")
                               : child.get() == item.parts[thing.part].values;
    });
    return found;
}

XmlNode* findByAttribute(const XmlNode& parent, std::string_view element, std::string_view attribute,
                         std::string_view value) {
    for (const XmlNode::Ptr& child : parent.children) {
        if (child->is(element) && trim(child->get(attribute)) == trim(value)) return child.get();
        if (XmlNode* inner = element == "entity" && child->is(element)
                                 ? findByAttribute(*child, element, attribute, value)
                                 : nullptr)
            return inner;
    }
    return nullptr;
}

void mergeSet(Document& document, XmlNode& owner, const XmlNode& set) {
    XmlNode* old = findByAttribute(owner, "set", "field", set.get("field"));
    const std::vector<XmlNode::Ptr> sets = childrenNamed(owner, "set");
    const size_t last = sets.empty() ? 0 : sets.back()->index() + 1;
    if (old != nullptr && old->children.empty() && set.children.empty())
        return document.set(*old, "value", set.find("value"));
    document.addCopy(owner, set, old != nullptr ? old->index() : last);
    if (old != nullptr) document.remove(*old);
}

/// The element of a prefab that has the last word on one of its parts.
XmlNode& homeOfPart(Document& document, XmlNode& prefab, std::string path) {
    if (XmlNode* outermost = findByAttribute(prefab, "override", "entity", path)) return *outermost;
    XmlNode* owner = findByAttribute(prefab, "entity", "id", headOfId(path));
    if (owner != nullptr && path == headOfId(path)) return *owner;
    if (owner != nullptr) path.erase(0, path.find('/') + 1);
    if (owner == nullptr) owner = &prefab;
    if (XmlNode* known = findByAttribute(*owner, "override", "entity", path)) return *known;
    XmlNode& added = *document.add(*owner, "override");
    document.set(added, "entity", path);
    return added;
}

void mergeOverrides(Document& document, const XmlNode& use) {
    XmlNode* prefab = findByAttribute(document.root(), "prefab", "name", use.get("prefab"));
    if (prefab == nullptr) throw InputError({}, "its prefab's file has changed; try again");
    for (const XmlNode::Ptr& set : childrenNamed(use, "set")) mergeSet(document, *prefab, *set);
    for (const XmlNode::Ptr& override : childrenNamed(use, "override")) {
        XmlNode& home = homeOfPart(document, *prefab, std::string(trim(override->get("entity"))));
        for (const XmlNode::Attribute& attribute : override->text.attributes) {
            if (!equalsIgnoringCase(attribute.name(), "entity"))
                document.set(home, attribute.name(), attribute.value());
        }
        for (const XmlNode::Ptr& set : childrenNamed(*override, "set")) mergeSet(document, home, *set);
    }
}

void shiftPoints(Document& document, const XmlNode& path, glm::vec3 origin) {
    for (const XmlNode::Ptr& point : childrenNamed(path, "point")) {
        const bool isOnGround = flagOf(*point, "ground").value_or(flagOf(path, "ground").value_or(false));
        document.set(*point, "position",
                     vectorText(vectorOf(*point, "position").value_or(origin) -
                                origin * glm::vec3(1, !isOnGround, 1)));
    }
}

Landing originUnder(const Scene& scene, std::span<const Item* const> items) {
    BoundsBuilder box;
    for (const Item* item : items) box.add(item->position());
    const glm::vec3 middle = glm::round(box.bounds().min + box.bounds().max) / 2.0F;
    const std::optional<float> height = scene.ground.heightAt(middle);
    return {{middle.x, height.value_or(box.bounds().min.y), middle.z}, height.has_value()};
}

} // namespace

Thing makePrefab(Scene& scene, std::span<const Thing> things, const std::string& name) {
    std::vector<const Item*> items = withDescendants(scene, things);
    std::erase_if(items, [](const Item* item) { return item->kind == Item::Kind::Box; });
    if (items.empty()) throw InputError({}, "a prefab is made of whole entities and paths; select some");
    if (trim(name).empty() || trim(name) != name || name == "." || name.find('/') != std::string::npos)
        throw InputError({}, "'{}' cannot be a prefab's name; use no slash, and no blank at either end",
                         name);
    if (std::ranges::any_of(scene.catalog().prefabs(),
                            [&](const SourcePrefab& known) { return known.root.id == name; }))
        throw InputError({}, "there is a prefab '{}' already; choose another name", name);
    Document& document = scene.document;
    const Landing origin = originUnder(scene, items);
    std::set<std::string> ids;
    for (const Item* item : items) ids.insert(item->id);
    XmlNode& prefab = *document.add(document.root(), "prefab");
    document.set(prefab, "name", name);
    for (const Item* item : items) {
        XmlNode& part = *addFlatCopy(document, prefab, *item);
        document.set(part, kLayerAttribute, std::nullopt);
        if (item->kind == Item::Kind::Path) shiftPoints(document, part, origin.point);
        if (item->kind == Item::Kind::Path || ids.contains(headOfId(item->parent))) continue;
        writePlaceUnder(scene, {item->node}, toMatrix({Transform().rotation, origin.point}), document, part);
        document.set(part, "parent", std::nullopt);
    }
    deleteThings(scene, std::vector<Thing>(things.begin(), things.end()), true);
    Thing use = addEntity(scene, {Ingredient::Kind::Prefab, name}, origin);
    const std::string prefix = scene.idOf(use) + "/";
    changeAllReferences(scene, [&](const std::string& id) {
        return ids.contains(headOfId(id)) ? std::optional(prefix + id) : std::nullopt;
    });
    scene.update();
    return use;
}

bool hasOverrides(const Scene& scene, const Thing& thing) {
    return !overridesOf(scene, thing).empty();
}

void applyOverrides(Scene& scene, const Thing& thing) {
    const SourcePrefab* prefab = scene.catalog().forms().prefabOf(*thing.node);
    if (prefab == nullptr || prefab->isScene)
        throw InputError({},
                         "it comes from no prefab that can be edited here; change a scene in its art tool");
    const std::filesystem::path home = prefab->root.line.origin->file;
    // The values as the prefab must say them.
    Document use(asBytes("<entity/>"), "");
    use.set(use.root(), "prefab", thing.node->get("prefab"));
    for (const XmlNode::Ptr& child : overridesOf(scene, thing)) use.addCopy(use.root(), *child);
    rebaseAssets(scene.catalog(), use, use.root(), scene.folder(), home.parent_path());
    const std::string own = scene.itemOf(thing)->id;
    changeReferences(scene.catalog(), use, use.root(),
                     [&](const std::string& id) -> std::optional<std::string> {
                         if (headOfId(id) != own) return std::nullopt;
                         return id == own ? "." : id.substr(own.size() + 1);
                     });
    if (home == scene.file.path()) mergeOverrides(scene.document, use.root());
    if (home != scene.file.path())
        scene.files.editText(scene.document, home,
                             [&](Document& other) { mergeOverrides(other, use.root()); });
    revertOverrides(scene, thing);
}

void revertOverrides(Scene& scene, const Thing& thing) {
    for (const XmlNode::Ptr& child : overridesOf(scene, thing)) scene.document.remove(*child);
    scene.update();
}

} // namespace kiln::leveledit
