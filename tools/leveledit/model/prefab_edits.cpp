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
XmlNode& lastWordOn(Document& document, XmlNode& prefab, std::string path) {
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

void mergeOverrides(Document& document, XmlNode& prefab, const XmlNode& use) {
    for (const XmlNode::Ptr& set : childrenNamed(use, "set")) mergeSet(document, prefab, *set);
    for (const XmlNode::Ptr& override : childrenNamed(use, "override")) {
        XmlNode& home = lastWordOn(document, prefab, std::string(trim(override->get("entity"))));
        for (const XmlNode::Attribute& attribute : override->text.attributes) {
            if (!equalsIgnoringCase(attribute.name(), "entity"))
                document.set(home, attribute.name(), attribute.value());
        }
        for (const XmlNode::Ptr& set : childrenNamed(*override, "set")) mergeSet(document, home, *set);
    }
}

void writePointsUnder(const Item& item, const glm::mat4& toWorld, Document& document, const XmlNode& path) {
    const glm::quat back = glm::conjugate(toTransform(toWorld).rotation);
    const PathPoint* placed = item.paths[0].points.data();
    for (const XmlNode::Ptr& point : childrenNamed(path, "point")) {
        glm::vec3 local = transformPoint(glm::inverse(toWorld), placed->position);
        if (flagOf(*point, "ground").value_or(flagOf(path, "ground").value_or(false)))
            local.y = vectorOf(*point, "position").value_or(glm::vec3(0)).y;
        document.set(*point, "position", vectorText(local));
        const glm::quat rotation = back * (placed++)->rotation;
        const glm::vec3 ahead = rotation * glm::vec3(0, 0, 1);
        if (point->find("rotation")) document.set(*point, "rotation", rotationText(rotation));
        if (point->find("facing"))
            document.set(*point, "facing", numberText(glm::degrees(std::atan2(ahead.x, ahead.z))));
    }
}

std::vector<const Item*> wholePartsOf(const Scene& scene, std::span<const Thing> things) {
    std::vector<const Item*> items = withDescendants(scene, things);
    std::erase_if(items, [](const Item* item) { return item->kind == Item::Kind::Box; });
    if (items.empty()) throw InputError({}, "a prefab is made of whole entities and paths; select some");
    return items;
}

/// Copies them into a prefab whose use lies at `toWorld`. Returns their ids.
std::set<std::string> writeParts(const Scene& scene, std::span<const Item* const> items,
                                 const glm::mat4& toWorld, Document& document, XmlNode& prefab) {
    std::set<std::string> ids;
    for (const Item* item : items) ids.insert(item->id);
    for (const Item* item : items) {
        XmlNode& part = *addFlatCopy(document, prefab, *item);
        document.set(part, kLayerAttribute, std::nullopt);
        if (item->kind == Item::Kind::Path) writePointsUnder(*item, toWorld, document, part);
        if (item->kind == Item::Kind::Path || ids.contains(headOfId(item->parent))) continue;
        writePlaceUnder(scene, {item->node}, toWorld, document, part);
        document.set(part, "parent", std::nullopt);
    }
    return ids;
}

std::filesystem::path fileOf(const SourcePrefab& prefab) {
    return prefab.root.line.origin->file;
}

const SourcePrefab& requireEditable(const SourcePrefab* prefab) {
    if (prefab == nullptr || prefab->isScene)
        throw InputError({},
                         "it comes from no prefab that can be edited here; change a scene in its art tool");
    return *prefab;
}

void editPrefab(Scene& scene, const SourcePrefab& prefab,
                const std::function<void(Document&, XmlNode&)>& edit) {
    const auto editIn = [&](Document& document) {
        XmlNode* node = findByAttribute(document.root(), "prefab", "name", prefab.root.id);
        if (node == nullptr) throw InputError({}, "its prefab's file has changed; try again");
        edit(document, *node);
    };
    fileOf(prefab) == scene.file.path() ? editIn(scene.document)
                                        : scene.files.editText(scene.document, fileOf(prefab), editIn);
}

/// An id of the level, as the prefab of the use `own` must say it.
std::optional<std::string> seenFromInside(const std::string& own, const std::string& id) {
    if (headOfId(id) != own) return std::nullopt;
    return id == own ? "." : id.substr(own.size() + 1);
}

void requireFits(const Scene& scene, const Item& item, const SourcePrefab& prefab) {
    if (item.kind != Item::Kind::Entity) return;
    for (const Blueprint::Part& part : item.blueprint->parts) {
        const SourcePrefab* used =
            part.source != nullptr ? part.source->prefab : scene.catalog().forms().prefabOf(*item.node);
        for (; used != nullptr; used = used->root.prefab) {
            if (used == &prefab)
                throw InputError({}, "the prefab '{}' would hold itself; leave out '{}'", prefab.root.id,
                                 item.id);
            if (!used->isScene && fileOf(*used) == scene.file.path() && fileOf(prefab) != scene.file.path())
                throw InputError(
                    {}, "'{}' needs the prefab '{}', which only this level has; move that to {} first",
                    item.id, used->root.id, fileOf(prefab).filename().native());
        }
    }
}

/// Visits what a blueprint holds, each with its id from the top and the line that it is written on.
void forEachPiece(const Blueprint& blueprint,
                  const std::function<void(const std::string&, const SourceLine&)>& visit) {
    for (const Blueprint::Part& part : std::span(blueprint.parts).subspan(1))
        visit(part.path, part.source->line);
    for (const auto& [path, scope] : blueprint.paths)
        visit(fmt::format("{}{}{}", blueprint.parts[scope].path, scope > 0 ? "/" : "", path->id), path->line);
}

/// The prefab's own ids that go with this one: itself, its children and theirs.
std::set<std::string> familyOf(const SourcePrefab& prefab, const std::string& id) {
    std::set<std::string> ids{id};
    for (size_t known = 0; std::exchange(known, ids.size()) != ids.size();) {
        for (const SourceEntity& entity : prefab.content.entities) {
            if (ids.contains(headOfId(std::string(entity.parent)))) ids.emplace(entity.id);
        }
    }
    return ids;
}

/// Ids that name nothing any more. So does whatever lay inside one of them.
struct GoneIds {
    bool has(std::string id) const {
        while (!ids.contains(id) && id.find('/') != std::string::npos) id.erase(id.rfind('/'));
        return ids.contains(id);
    }
    IdChange clearing() const {
        return
            [this](const std::string& id) { return has(id) ? std::optional<std::string>("") : std::nullopt; };
    }
    /// `prefix` leads to the parts of `owner`.
    void dropOverrides(Document& document, const XmlNode& owner, const std::string& prefix) const {
        for (const XmlNode::Ptr& override : childrenNamed(owner, "override")) {
            if (has(prefix + std::string(trim(override->get("entity"))))) document.remove(*override);
        }
    }
    void forgetIn(Catalog& catalog, Document& document, XmlNode& node) const {
        dropOverrides(document, node, node.is("prefab") ? "" : node.get("id") + "/");
        changeReferences(catalog, document, node, clearing());
        for (const XmlNode::Ptr& child : std::vector(node.children)) {
            if (child->find("id") && has(child->get("id"))) {
                document.remove(*child);
            } else if (child->is("entity") || child->is("scene")) {
                forgetIn(catalog, document, *child);
            }
        }
    }

    std::set<std::string> ids;
};

Landing originUnder(const Scene& scene, std::span<const Item* const> items) {
    BoundsBuilder box;
    for (const Item* item : items) box.add(item->position());
    const glm::vec3 middle = glm::round(box.bounds().min + box.bounds().max) / 2.0F;
    const std::optional<float> height = scene.ground.heightAt(middle);
    return {{middle.x, height.value_or(box.bounds().min.y), middle.z}, height.has_value()};
}

} // namespace

Thing makePrefab(Scene& scene, std::span<const Thing> things, const std::string& name) {
    const std::vector<const Item*> items = wholePartsOf(scene, things);
    if (trim(name).empty() || trim(name) != name || name == "." || name.find('/') != std::string::npos)
        throw InputError({}, "'{}' cannot be a prefab's name; use no slash, and no blank at either end",
                         name);
    if (std::ranges::any_of(scene.catalog().prefabs(),
                            [&](const SourcePrefab& known) { return known.root.id == name; }))
        throw InputError({}, "there is a prefab '{}' already; choose another name", name);
    Document& document = scene.document;
    const Landing origin = originUnder(scene, items);
    XmlNode& prefab = *document.add(document.root(), "prefab");
    document.set(prefab, "name", name);
    const std::set<std::string> ids =
        writeParts(scene, items, toMatrix({Transform().rotation, origin.point}), document, prefab);
    deleteThings(scene, std::vector<Thing>(things.begin(), things.end()), true);
    Thing use = addEntity(scene, {Ingredient::Kind::Prefab, name}, origin);
    const std::string prefix = scene.idOf(use) + "/";
    changeAllReferences(scene, [&](const std::string& id) {
        return ids.contains(headOfId(id)) ? std::optional(prefix + id) : std::nullopt;
    });
    scene.update();
    return use;
}

void addToPrefab(Scene& scene, std::span<const Thing> things, const Thing& use) {
    if (!use.node->find("prefab"))
        throw InputError({}, "'{}' is no use of a prefab; click one", scene.idOf(use));
    const SourcePrefab& prefab = requireEditable(scene.catalog().forms().prefabOf(*use.node));
    const std::vector<const Item*> items = wholePartsOf(scene, things);
    for (const Item* item : items) requireFits(scene, *item, prefab);
    const std::string own = scene.itemOf(use)->id;
    std::set<std::string> taken;
    forEachPiece(*scene.itemOf(use)->blueprint,
                 [&](const std::string& id, const SourceLine&) { taken.insert(id); });
    Document parts(asBytes("<prefab/>"), "");
    std::map<std::string, std::string> ids;
    for (const std::string& id : writeParts(scene, items, scene.toWorld({use.node}), parts, parts.root()))
        ids[id] = taken.contains(id) ? newId(scene, id) : id;
    const auto renamed = [&](const std::string& id) {
        return ids.contains(headOfId(id)) ? std::optional(ids[headOfId(id)] + id.substr(headOfId(id).size()))
                                          : std::nullopt;
    };
    const std::filesystem::path folder = fileOf(prefab).parent_path();
    for (const XmlNode::Ptr& part : parts.root().children) {
        parts.set(*part, "id", ids[part->get("id")]);
        if (part->is("path")) continue;
        changeReferences(scene.catalog(), parts, *part, [&](const std::string& id) {
            std::optional<std::string> inner = renamed(id) ? renamed(id) : seenFromInside(own, id);
            // Other levels may use that file.
            if (!inner && fileOf(prefab) != scene.file.path())
                throw InputError({}, "'{}' names '{}', which stays in the level; select that too",
                                 part->get("id"), id);
            return inner;
        });
        rebaseAssets(scene.catalog(), parts, *part, scene.folder(), folder);
        if (part->is("scene"))
            parts.set(*part, "file", rebasePath(part->get("file"), scene.folder(), folder));
    }
    editPrefab(scene, prefab, [&](Document& document, XmlNode& node) {
        for (const XmlNode::Ptr& part : parts.root().children) document.addCopy(node, *part);
    });
    deleteThings(scene, std::vector<Thing>(things.begin(), things.end()), true);
    changeAllReferences(scene, [&](const std::string& id) {
        return renamed(id) ? std::optional(own + "/" + *renamed(id)) : std::nullopt;
    });
    scene.update();
}

const SourcePrefab& homeOfPart(const Scene& scene, const std::string& id) {
    const XmlElement* written = nullptr;
    if (const std::optional<Thing> use = scene.find(headOfId(id));
        use && scene.itemOf(*use)->blueprint != nullptr)
        forEachPiece(*scene.itemOf(*use)->blueprint, [&](const std::string& path, const SourceLine& line) {
            if (path == seenFromInside(headOfId(id), id)) written = line.element;
        });
    const auto isIt = [&](const auto& piece) { return written != nullptr && piece.line.element == written; };
    const auto home = std::ranges::find_if(scene.catalog().prefabs(), [&](const SourcePrefab& prefab) {
        return !prefab.isScene && (std::ranges::any_of(prefab.content.entities, isIt) ||
                                   std::ranges::any_of(prefab.content.paths, isIt));
    });
    return requireEditable(home != scene.catalog().prefabs().end() ? &*home : nullptr);
}

void removeFromPrefab(Scene& scene, const std::string& id) {
    const SourcePrefab& home = homeOfPart(scene, id);
    const std::set<std::string> family = familyOf(home, id.substr(id.rfind('/') + 1));
    std::set<const XmlElement*> removed;
    const auto note = [&](const auto& piece) {
        if (family.contains(std::string(piece.id))) removed.insert(piece.line.element);
    };
    std::ranges::for_each(home.content.entities, note);
    std::ranges::for_each(home.content.paths, note);
    const auto collect = [&](const Blueprint& blueprint, const std::string& prefix, GoneIds& gone) {
        forEachPiece(blueprint, [&](const std::string& path, const SourceLine& line) {
            if (removed.contains(line.element)) gone.ids.insert(prefix + path);
        });
    };
    for (const SourcePrefab& prefab : scene.catalog().prefabs()) {
        GoneIds gone;
        if (!prefab.isScene)
            collect(scene.catalog().unfold(
                        Ingredient{Ingredient::Kind::Prefab, std::string(prefab.root.id)}.sample()),
                    "", gone);
        if (gone.ids.empty()) continue;
        editPrefab(scene, prefab, [&](Document& document, XmlNode& node) {
            gone.forgetIn(scene.catalog(), document, node);
        });
    }
    GoneIds gone;
    for (const Item* item : scene.listItems()) {
        if (item->blueprint == nullptr) continue;
        collect(*item->blueprint, item->id + "/", gone);
        gone.dropOverrides(scene.document, *item->node, item->id + "/");
    }
    // What stood on one of them stays where it is.
    for (const Item* item : scene.listItems()) {
        if (gone.has(item->parent))
            writePlaceUnder(scene, {item->node}, glm::mat4(1), scene.document, *item->node);
    }
    changeAllReferences(scene, gone.clearing());
    scene.update();
}

void movePrefabPoint(Scene& scene, const Thing& use, PrefabPoint which, glm::vec3 to) {
    const Item& item = *scene.itemOf(use);
    const auto [path, scope] = item.blueprint->paths[which.path];
    const Placing& placing = path->points[which.point].placing;
    const bool isOnGround = placing.onGround == true && scene.ground.heightAt(to);
    const glm::vec3 local =
        localPosition(item.parts[scope].toWorld, to,
                      isOnGround ? std::optional(placing.transform().translation.y) : std::nullopt);
    editPrefab(scene, homeOfPart(scene, item.paths[which.path].id),
               [&, id = path->id](Document& document, XmlNode& prefab) {
                   const XmlNode* written = findByAttribute(prefab, "path", "id", id);
                   if (written == nullptr || childrenNamed(*written, "point").size() <= which.point)
                       throw InputError({}, "its prefab's file has changed; try again");
                   document.set(*childrenNamed(*written, "point")[which.point], "position",
                                vectorText(local));
               });
    scene.update();
}

bool hasOverrides(const Scene& scene, const Thing& thing) {
    return !overridesOf(scene, thing).empty();
}

void applyOverrides(Scene& scene, const Thing& thing) {
    const SourcePrefab& prefab = requireEditable(scene.catalog().forms().prefabOf(*thing.node));
    // The values as the prefab must say them.
    Document use(asBytes("<entity/>"), "");
    use.set(use.root(), "prefab", thing.node->get("prefab"));
    for (const XmlNode::Ptr& child : overridesOf(scene, thing)) use.addCopy(use.root(), *child);
    rebaseAssets(scene.catalog(), use, use.root(), scene.folder(), fileOf(prefab).parent_path());
    const std::string own = scene.itemOf(thing)->id;
    changeReferences(scene.catalog(), use, use.root(),
                     [&](const std::string& id) { return seenFromInside(own, id); });
    editPrefab(scene, prefab,
               [&](Document& document, XmlNode& node) { mergeOverrides(document, node, use.root()); });
    revertOverrides(scene, thing);
}

void revertOverrides(Scene& scene, const Thing& thing) {
    for (const XmlNode::Ptr& child : overridesOf(scene, thing)) scene.document.remove(*child);
    scene.update();
}

} // namespace kiln::leveledit
