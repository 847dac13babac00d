#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/leveledit/model/scene.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {

Bounds localBoundsOf(const Item::Part& part) {
    return part.model != nullptr ? part.model->bounds : Bounds{glm::vec3(-0.25F), glm::vec3(0.25F)};
}

Bounds boundsOfPart(const Item::Part& part) {
    return transformBounds(part.toWorld, localBoundsOf(part));
}

const std::set<Item*>& Scene::lookUp(const Index& index, const std::string& key) {
    static const std::set<Item*> none;
    const auto found = index.find(key);
    return found != index.end() ? found->second : none;
}

const Item* Scene::itemOf(const XmlNode* node) const {
    const auto found = items_.find(node);
    return found != items_.end() ? &found->second : nullptr;
}

bool Scene::holds(const Thing& thing) const {
    const Item* item = itemOf(thing);
    return item != nullptr && thing.part < (item->kind == Item::Kind::Path ? item->paths[0].points.size() + 1
                                                                           : item->parts.size());
}

std::optional<Thing> Scene::find(std::string_view id) const {
    const std::set<Item*>& named = lookUp(byId_, headOfId(id));
    if (named.empty()) return std::nullopt;
    const Item& item = **named.begin();
    if (id == item.id || std::ranges::count(item.paths, id, &PlacedPath::id) > 0) return Thing{item.node};
    const uint32_t part =
        item.blueprint != nullptr ? item.blueprint->find(id.substr(item.id.size() + 1)) : kNone;
    return part != kNone ? std::optional(Thing{item.node, part}) : std::nullopt;
}

std::string Scene::idOf(const Thing& thing) const {
    const Item& item = *itemOf(thing);
    return thing.part == 0 || item.blueprint == nullptr
               ? item.id
               : item.id + "/" + item.blueprint->parts[thing.part].path;
}

uint32_t Scene::typeOf(const Thing& thing) const {
    const Item& item = *itemOf(thing);
    return item.blueprint != nullptr ? item.blueprint->parts[thing.part].type : kNone;
}

glm::mat4 Scene::toWorld(const Thing& thing) const {
    const Item& item = *itemOf(thing);
    if (item.kind != Item::Kind::Path || thing.part == 0) return item.parts[thing.part].toWorld;
    const PathPoint& point = item.paths[0].points[thing.part - 1];
    return toMatrix({point.rotation, point.position});
}

glm::mat4 Scene::parentToWorld(const Thing& thing) const {
    const Item& item = *itemOf(thing);
    if (item.blueprint != nullptr && thing.part > 0)
        return item.parts[item.blueprint->parts[thing.part].parent].toWorld;
    const std::optional<Thing> parent = item.parent.empty() ? std::nullopt : find(item.parent);
    return parent && parent->node != item.node && !parent->node->is("path") ? toWorld(*parent) : glm::mat4(1);
}

Bounds Scene::boundsOf(const Thing& thing) const {
    const Item& item = *itemOf(thing);
    if (thing.part == 0) return item.bounds;
    return item.kind == Item::Kind::Entity ? boundsOfPart(item.parts[thing.part])
                                           : Bounds{positionOf(thing) - 0.25F, positionOf(thing) + 0.25F};
}

std::optional<Scene::Value> Scene::value(const Thing& thing, std::string_view name) const {
    const SourceField* field = catalog_->fieldOf(typeOf(thing), name);
    if (field == nullptr || field->isList) return std::nullopt;
    const Item& item = *itemOf(thing);
    if (const XmlNode* own = item.parts[thing.part].values) {
        for (const XmlNode::Ptr& set : own->children) {
            if (set->is("set") && catalog_->fieldOf(typeOf(thing), set->get("field")) == field)
                return Value{std::string(trim(set->get("value")))};
        }
    }
    const auto [setting, scope] = catalog_->inherited(item.blueprint->parts[thing.part], *field);
    return Value{setting->value ? std::string(trim(*setting->value)) : blankText(*field),
                 scope != kNone ? idOf({thing.node, scope}) : ""};
}

float Scene::number(const Thing& thing, std::string_view field, float fallback) const {
    const std::optional<Value> written = value(thing, field);
    if (!written) return fallback;
    if (const std::optional<bool> flag = parseBool(written->text)) return float(*flag);
    return float(std::clamp(numbersOf(catalog_->classes(), written->text, 1)[0], -1e9, 1e9));
}

std::optional<glm::vec3> Scene::vector(const Thing& thing, std::string_view field) const {
    const std::optional<Value> written = value(thing, field);
    if (!written || catalog_->fieldOf(typeOf(thing), field)->type != FieldType::Vector) return std::nullopt;
    const std::vector<double> numbers = numbersOf(catalog_->classes(), written->text, 3);
    return glm::clamp(glm::dvec3(numbers[0], numbers[1], numbers[2]), -1e9, 1e9);
}

std::vector<const Item*> Scene::listItems() const {
    std::vector<const Item*> list;
    const auto addBelow = [&](const auto& self, const XmlNode& parent) -> void {
        for (const XmlNode::Ptr& child : parent.children) {
            const Item* item = itemOf(child.get());
            if (item != nullptr) list.push_back(item);
            if (item != nullptr) self(self, *child);
        }
    };
    addBelow(addBelow, document.root());
    return list;
}

std::vector<std::string> Scene::mailboxNames() const {
    std::vector<std::string> names;
    for (const auto& [name, users] : mailboxes_) {
        if (!users.empty()) names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

Bounds Scene::bounds() const {
    BoundsBuilder box;
    if (ground.view()) box.add(terrainBounds(*ground.view()), glm::mat4(1));
    if (grid_.bounds()) box.add(*grid_.bounds(), glm::mat4(1));
    box.add({box.bounds().min - 10.0F, box.bounds().max + 10.0F}, glm::mat4(1));
    return box.bounds();
}

} // namespace kiln::leveledit
