#include "tools/leveledit/model/entity_edits.h"

#include "tools/common/text.h"
#include "tools/editor/inheritance.h"
#include "tools/leveledit/model/references.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

constexpr size_t kRandomLetters = 5;

/// Returns the element that takes its place.
XmlNode::Ptr moveOutOfParent(Document& document, const XmlNode::Ptr& node) {
    if (node->parent == &document.root()) return node;
    XmlNode::Ptr copy = document.addCopy(document.root(), *node);
    document.remove(*node);
    return copy;
}

/// The mailbox field that suits the other end of a wire: one that has a value, or else the class's newest.
const SourceField* matchingMailbox(const Scene& scene, const Thing& target, bool sends) {
    const SourceField* best = nullptr;
    for (const SourceField& field : scene.catalog().classes().types[scene.typeOf(target)].fields) {
        if (field.type != FieldType::Mailbox || field.isList || Link{0, &field}.sends() != sends) continue;
        if (!scene.value(target, field.name)->text.empty()) return &field;
        if (best == nullptr || best->name == "runWhile") best = &field;
    }
    return best;
}

std::string connectMailbox(Scene& scene, const SourceField& field, const Thing& target) {
    const bool isSender = Link{0, &field}.sends();
    const SourceField* other = matchingMailbox(scene, target, !isSender);
    if (other == nullptr) other = matchingMailbox(scene, target, isSender);
    const Scene::Value value = *scene.value(target, other->name);
    if (value.text.empty()) {
        const std::string name = other->name == "runWhile" ? ":run" : ":" + other->name;
        setValue(scene, target, other->name, name);
        return scene.idOf(target) + name;
    }
    if (value.text.starts_with(':')) return scene.idOf(target) + value.text;
    if (value.scope.empty() || value.text.find(':') == std::string::npos) return value.text;
    return value.text.starts_with(".:") ? value.scope + value.text.substr(1) : value.scope + "/" + value.text;
}

/// A box would lie half in the ground, and a camera or light would see nothing from there.
float liftOfNew(const Scene& scene, const Thing& thing) {
    constexpr float kHeadHeight = 2;
    const Item& item = *scene.itemOf(thing);
    if (item.parts.size() > 1 || item.parts[0].model != nullptr) return 0;
    if (scene.value(thing, "fieldOfView") || scene.value(thing, "outerRadius")) return kHeadHeight;
    // Its floor stays a little under the ground, so that it holds what stands there.
    return scene.vector(thing, "size").value_or(glm::vec3(0)).y * 0.4F;
}

/// A spawn point that spawns nobody is seldom what is meant.
void offerPlayer(Scene& scene, const Thing& thing) {
    const ClassSet& classes = scene.catalog().classes();
    if (!classes.isA(scene.typeOf(thing), classes.findType("SpawnPoint")) ||
        !scene.value(thing, "prefab")->text.empty())
        return;
    for (const SourcePrefab& prefab : scene.catalog().prefabs()) {
        const uint32_t type = classes.findType(inheritance(&prefab, "").className);
        if (prefab.isSpawnable && classes.isA(type, classes.findType("Character")))
            return setValue(scene, thing, "prefab", std::string(prefab.root.id));
    }
}

} // namespace

XmlNode Ingredient::sample() const {
    Document scratch(asBytes("<entity/>"), "");
    scratch.set(scratch.root(), kind == Kind::Prefab ? "prefab" : "class",
                kind == Kind::Model ? "Entity" : name);
    return {scratch.root().text};
}

std::string newId(Scene& scene, std::string_view stem) {
    // Without vowels, it spells no word.
    constexpr std::string_view kLetters = "0123456789bcdfghjkmnpqrstvwxz";
    if (const size_t gap = stem.rfind('_');
        gap != std::string_view::npos && stem.size() - gap == kRandomLetters + 1 &&
        stem.find_first_not_of(kLetters, gap + 1) == std::string_view::npos)
        stem = stem.substr(0, gap);
    std::string id;
    do {
        id = std::string(stem) + "_";
        for (size_t letter = 0; letter < kRandomLetters; ++letter)
            id += kLetters[scene.random.below(kLetters.size())];
        std::ranges::replace_if(
            id, [](char letter) { return letter == ':' || letter == ' ' || letter == '/'; }, '_');
    } while (scene.find(id));
    return id;
}

Thing addEntity(Scene& scene, const Ingredient& ingredient, const Landing& landing) {
    Document& document = scene.document;
    const bool isModel = ingredient.kind == Ingredient::Kind::Model;
    Thing thing{document.add(document.root(), "entity")};
    document.set(*thing.node, "id",
                 newId(scene, lowercase(isModel ? std::filesystem::path(ingredient.name).stem().native()
                                                : ingredient.name)));
    const XmlNode sample = ingredient.sample();
    document.set(*thing.node, sample.text.attributes[0].name(), sample.text.attributes[0].value());
    if (isModel) setValue(scene, thing, "model", ingredient.name);
    scene.update();
    landThing(scene, thing, landing);
    offerPlayer(scene, thing);
    scene.update();
    if (const float lift = liftOfNew(scene, thing); lift > 0)
        moveThing(scene, thing, landing.point + glm::vec3(0, lift, 0), false);
    scene.update();
    return thing;
}

Thing addScene(Scene& scene, const std::string& file, const Landing& landing) {
    Thing thing{scene.document.add(scene.document.root(), "scene")};
    scene.document.set(*thing.node, "id",
                       newId(scene, lowercase(std::filesystem::path(file).stem().native())));
    scene.document.set(*thing.node, "file", file);
    scene.update();
    landThing(scene, thing, landing);
    scene.update();
    return thing;
}

void addInclude(Scene& scene, const std::filesystem::path& file) {
    const std::string root = peekXmlRoot(orThrow(MappedFile::open(file), file).bytes());
    if (root != "classes" && root != "prefabs")
        throw InputError({file}, "its root is <{}>; include a file of <classes> or <prefabs>", root);
    const std::string written = file.lexically_normal().lexically_relative(scene.folder());
    const std::vector<XmlNode::Ptr> own = childrenNamed(scene.document.root(), "include");
    if (std::ranges::any_of(own, [&](const XmlNode::Ptr& other) { return other->get("file") == written; }))
        return;
    scene.document.set(
        *scene.document.add(scene.document.root(), "include", own.empty() ? 0 : own.back()->index() + 1),
        "file", written);
    scene.update();
}

Thing obtainNavigation(Scene& scene, glm::vec3 point) {
    if (const XmlNode* known = firstChildNamed(scene.document.root(), "navigation"))
        return {scene.itemOf(known)->node};
    // A large terrain's whole navmesh would take minutes.
    const glm::vec3 reach(128, 40, 128);
    Bounds box{point - reach, point + reach};
    if (scene.ground.heightAt(point)) {
        const Bounds terrain = terrainBounds(*scene.ground.view());
        box = {glm::max(box.min, terrain.min - glm::vec3(0, 16, 0)),
               glm::min(box.max, terrain.max + glm::vec3(0, 32, 0))};
    }
    return addBox(scene, "navigation", box);
}

Thing addBox(Scene& scene, const std::string& element, const Bounds& box) {
    Document& document = scene.document;
    const bool goesFirst = element == "navigation" && scene.ground.node() != nullptr;
    Thing thing{
        document.add(document.root(), element, goesFirst ? scene.ground.node()->index() + 1 : SIZE_MAX)};
    if (element == "room") document.set(*thing.node, "name", newId(scene, element));
    document.set(*thing.node, "min", vectorText(glm::floor(box.min)));
    document.set(*thing.node, "max", vectorText(glm::ceil(box.max)));
    scene.update();
    return thing;
}

std::vector<const Item*> withDescendants(const Scene& scene, std::span<const Thing> things) {
    std::vector<const Item*> items;
    std::set<const Item*> taken;
    for (const Thing& thing : things) {
        if (thing.part == 0 && taken.insert(scene.itemOf(thing)).second) items.push_back(scene.itemOf(thing));
    }
    for (size_t index = 0; index < items.size(); ++index) {
        if (items[index]->kind != Item::Kind::Entity) continue;
        const size_t first = items.size();
        for (const Item* child : scene.childrenOf(items[index]->id)) {
            if (taken.insert(child).second) items.push_back(child);
        }
        std::ranges::sort(std::span(items).subspan(first), {}, &Item::id);
    }
    return items;
}

void deleteThings(Scene& scene, std::span<const Thing> things, bool keepsReferences) {
    std::vector<Thing> wholes(things.begin(), things.end());
    std::set<XmlNode::Ptr> points;
    for (const Thing& thing : things) {
        if (thing.part > 0 && thing.node->is("path"))
            points.insert(childrenNamed(*thing.node, "point")[thing.part - 1]);
    }
    for (const XmlNode::Ptr& point : points) {
        XmlNode& path = *point->parent;
        scene.document.remove(*point);
        if (firstChildNamed(path, "point") == nullptr) wholes.push_back({scene.itemOf(&path)->node});
    }
    std::set<std::string> ids;
    for (const Item* item : withDescendants(scene, wholes)) {
        if (item->kind != Item::Kind::Box) ids.insert(item->id);
        if (scene.document.tree().holds(*item->node)) scene.document.remove(*item->node);
    }
    if (!keepsReferences && !ids.empty())
        changeAllReferences(scene, [&](const std::string& id) {
            return ids.contains(headOfId(id)) ? std::optional<std::string>("") : std::nullopt;
        });
    scene.update();
}

void setLayer(Scene& scene, std::span<const Thing> things, const std::string& layer) {
    for (const Thing& thing : things) {
        if (!thing.node->is("navigation"))
            scene.document.set(*thing.node, kLayerAttribute,
                               layer.empty() ? std::nullopt : std::optional(layer));
    }
    scene.update();
}

void renameThing(Scene& scene, const Thing& thing, const std::string& id) {
    const std::string old = scene.idOf(thing);
    if (id.empty() || id == "." || id.find_first_of("/:") != std::string::npos || trim(id) != id)
        throw InputError({}, "'{}' cannot be an id; use no slash or colon, and no blank at either end", id);
    if (thing.node->is("room")) {
        scene.document.set(*thing.node, "name", id);
        for (const XmlNode::Ptr& room : childrenNamed(scene.document.root(), "room")) {
            std::string list = " " + room->get("neighbours") + " ";
            for (size_t at = list.find(old); !old.empty() && at != std::string::npos;
                 at = list.find(old, at + 1)) {
                if (std::strchr(" ,", list[at - 1]) == nullptr ||
                    std::strchr(" ,", list[at + old.size()]) == nullptr)
                    continue;
                scene.document.set(*room, "neighbours", trim(list.replace(at, old.size(), id)));
                break;
            }
        }
        return scene.update();
    }
    if (scene.find(id)) throw InputError({}, "there is a '{}' already; choose another id", id);
    changeAllReferences(scene, [&](const std::string& named) {
        return headOfId(named) == old ? std::optional(id + named.substr(old.size())) : std::nullopt;
    });
    scene.document.set(*thing.node, "id", id);
    scene.update();
}

std::vector<Thing> setParent(Scene& scene, std::span<const Thing> things,
                             const std::optional<Thing>& parent) {
    if (parent && scene.itemOf(*parent)->kind != Item::Kind::Entity)
        throw InputError({}, "only an entity can be a parent; choose one");
    if (parent && std::ranges::count(withDescendants(scene, things), scene.itemOf(*parent)) > 0)
        throw InputError({}, "'{}' would be among its own parents; choose another", scene.idOf(*parent));
    std::vector<Thing> moved;
    for (const Thing& thing : outermostOf(scene, things)) {
        if (thing.part > 0 || scene.itemOf(thing)->kind != Item::Kind::Entity) continue;
        XmlNode& node = *moved.emplace_back(Thing{moveOutOfParent(scene.document, thing.node)}).node;
        writePlaceUnder(scene, thing, parent ? scene.toWorld(*parent) : glm::mat4(1), scene.document, node);
        scene.document.set(node, "parent", parent ? std::optional(scene.idOf(*parent)) : std::nullopt);
    }
    scene.update();
    return moved;
}

std::string connect(Scene& scene, const Thing& source, const SourceField& field, const Thing& target) {
    const Item& item = *scene.itemOf(target);
    if (field.type == FieldType::Path) {
        if (item.paths.empty())
            throw InputError({}, "'{}' is not a path; click one of a path's points", scene.idOf(target));
        return item.paths[0].id;
    }
    const ClassSet& classes = scene.catalog().classes();
    // A prefab may have a part that is ready for the other end of the wire.
    for (uint32_t part = 0;
         field.type == FieldType::Mailbox && item.blueprint != nullptr && part < item.parts.size(); ++part) {
        const Thing ready{target.node, part};
        const SourceField* end =
            scene.typeOf(ready) != kNone ? matchingMailbox(scene, ready, !Link{0, &field}.sends()) : nullptr;
        const bool isMeant = part == target.part || scene.typeOf({target.node}) != classes.findType("Group");
        if (isMeant && end != nullptr && !scene.value(ready, end->name)->text.empty())
            return connectMailbox(scene, field, ready);
    }
    // A click on a prefab's part may mean the part or the whole.
    for (const Thing& meant : {Thing{target.node}, target}) {
        const uint32_t type = scene.typeOf(meant);
        if (type == kNone || (field.detail != kNone && !classes.isA(type, field.detail)) ||
            (meant != target && type == classes.findType("Group")) || (meant != target && meant == source))
            continue;
        std::string value =
            field.type == FieldType::Mailbox ? connectMailbox(scene, field, meant) : scene.idOf(meant);
        scene.update();
        return value;
    }
    throw InputError({}, "{} takes an entity of class {}; click one of those", field.name,
                     field.detail != kNone ? classes.types[field.detail].name : "Entity");
}

XmlNode::Ptr addFlatCopy(Document& document, XmlNode& parent, const Item& item) {
    XmlNode::Ptr copy = document.addCopy(parent, *item.node);
    for (const XmlNode::Ptr& inner : childrenNamed(*copy, "entity")) document.remove(*inner);
    if (!item.parent.empty()) document.set(*copy, "parent", item.parent);
    return copy;
}

} // namespace kiln::leveledit
