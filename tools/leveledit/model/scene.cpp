// How a scene follows its document. scene_queries.cpp has what it answers.
#include "tools/leveledit/model/scene.h"

#include <random>

#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/leveledit/model/references.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {
namespace {

std::optional<Item::Kind> kindOfElement(const XmlNode& node) {
    if (node.is("entity") || node.is("scene")) return Item::Kind::Entity;
    if (node.is("path")) return Item::Kind::Path;
    if (node.is("room") || node.is("navigation")) return Item::Kind::Box;
    return std::nullopt;
}

/// The level's own child that it is in. Null if it is in none.
const XmlNode* topOf(const XmlNode& node, const XmlNode& root) {
    const XmlNode* top = &node;
    while (top != nullptr && top->parent != &root) top = top->parent;
    return top;
}

SourcePath sourcePathOf(const XmlNode& node) {
    const auto* kind = std::ranges::find(kPathKindNames, lowercase(trim(node.get("kind"))));
    const std::string repeat = lowercase(trim(node.get("repeat")));
    SourcePath path{
        .kind = kind != std::end(kPathKindNames) ? PathKind(kind - kPathKindNames) : PathKind::Pace,
        .repeat = repeat == "once" ? PathRepeat::Once : PathRepeat::Loop,
        .smooth = flagOf(node, "smooth").value_or(false)};
    if (repeat == "bounce") path.repeat = PathRepeat::Bounce;
    for (const XmlNode::Ptr& child : childrenNamed(node, "point")) {
        SourcePathPoint point{.placing = placingOf(*child),
                              .seconds = std::max(numberOf(*child, "wait", 0), 0.0F)};
        if (!point.placing.onGround) point.placing.onGround = flagOf(node, "ground");
        if (child->find("facing"))
            point.placing.rotation = glm::quat(glm::vec3(0, glm::radians(numberOf(*child, "facing", 0)), 0));
        if (path.kind == PathKind::Timed) {
            // Sampling needs rising times, whatever is written.
            point.seconds = std::max(numberOf(*child, "time", 0),
                                     path.points.empty() ? 0 : path.points.back().seconds * 1.00001F + 1e-3F);
            if (!point.placing.rotation && !path.points.empty())
                point.placing.rotation = path.points.back().placing.rotation;
        }
        path.points.push_back(point);
    }
    return path;
}

PlacedPath placePath(std::string id, const SourcePath& source, const glm::mat4& toWorld,
                     const Ground& ground) {
    PlacedPath path{std::move(id),
                    {.kind = source.kind, .repeat = source.repeat, .flags = source.smooth ? kPathSmooth : 0U},
                    std::string(source.walker)};
    for (const SourcePathPoint& point : source.points) {
        const Transform local = point.placing.transform();
        glm::vec3 position = transformPoint(toWorld, local.translation);
        if (const std::optional<float> height =
                point.placing.onGround == true ? ground.heightAt(position) : std::nullopt)
            position.y = *height + local.translation.y;
        path.points.push_back({{},
                               toTransform(toWorld).rotation * local.rotation,
                               position,
                               point.seconds,
                               point.placing.rotation ? kPointHasRotation : 0U});
    }
    return path;
}

} // namespace

Scene::Scene(OpenFile& level)
    : file(level),
      document(*level.document()),
      files(dynamic_cast<LevelFiles&>(*level.companions())),
      assets(std::make_shared<AssetStore>(level.projectFolder())),
      ground(level, files),
      random{uint64_t(std::random_device()()) << 32 | std::random_device()()} {
    document.listener = this;
    update();
}

void Scene::onTextChanged(XmlNode& node) {
    const XmlNode* top = topOf(node, document.root());
    if (top == nullptr) return;
    isCatalogStale_ |= top->is("include") || top->is("prefab");
    isGroundStale_ |= top->is("terrain");
    for (const XmlNode* owner = &node; owner != top->parent; owner = owner->parent) {
        const auto item = items_.find(owner);
        if (item != items_.end()) changed_.emplace(owner, item->second.node);
    }
}

void Scene::onChildChanged(XmlNode& parent, const XmlNode::Ptr& child) {
    onTextChanged(parent);
    isCatalogStale_ |= child->is("include") || child->is("prefab");
    isGroundStale_ |= child->is("terrain");
    markTree(child);
}

void Scene::onReplaced() {
    isCatalogStale_ = isGroundStale_ = true;
}

void Scene::markTree(const XmlNode::Ptr& node) {
    if (!kindOfElement(*node)) return;
    changed_.emplace(node.get(), node);
    for (const XmlNode::Ptr& child : node->children) markTree(child);
}

bool Scene::noticeDiskChanges() {
    const bool assetsChanged = assets->dropChanged();
    assetRevision_ += uint64_t(assetsChanged);
    return isCatalogStale_ |= assetsChanged || catalog_->changedOnDisk();
}

void Scene::startOver() {
    catalog_ = std::make_unique<Catalog>(file, files, *assets);
    isCatalogStale_ = false;
    ++catalogRevision_;
    ++structureRevision_;
    for (Index* index : {&byId_, &children_, &mailboxes_, &referrers_}) index->clear();
    actors_.clear();
    grid_ = {};
    items_.clear();
    changed_.clear();
    for (const XmlNode::Ptr& child : document.root().children) markTree(child);
}

void Scene::update() {
    if (std::exchange(seenDocument_, document.revision()) == document.revision() && !isCatalogStale_) return;
    ++revision_;
    if (std::exchange(seenFiles_, files.generation()) != files.generation()) onReplaced();
    for (const auto& [key, node] : changed_)
        isCatalogStale_ =
            isCatalogStale_ || (node->parent == &document.root() && catalog_->lacksScene(*node));
    if (isCatalogStale_) startOver();
    std::vector<Item*> moved;
    readChanged(moved);
    if (std::exchange(isGroundStale_, false)) {
        ground.read();
        ++structureRevision_;
        for (auto& [key, item] : items_) moved.push_back(&item);
    }
    if (const std::optional<Bounds> sculpted = ground.catchUp()) {
        grid_.search(*sculpted, [&](Item& item) {
            if (overlaps(item.bounds, {{sculpted->min.x, -INFINITY, sculpted->min.z},
                                       {sculpted->max.x, INFINITY, sculpted->max.z}}))
                moved.push_back(&item);
        });
    }
    for (Item* item : moved) item->isPlaced = false;
    for (size_t index = 0; index < moved.size(); ++index) {
        for (Item* child : childrenOf(moved[index]->id)) {
            if (std::exchange(child->isPlaced, false)) moved.push_back(child);
        }
    }
    for (Item* item : moved) place(*item);
}

void Scene::readChanged(std::vector<Item*>& moved) {
    std::vector<std::string> formerParents;
    // Clearing would keep, and walk, the buckets of the largest change so far.
    const auto changed = std::exchange(changed_, decltype(changed_)());
    for (const auto& [key, node] : changed) {
        const auto [entry, isNew] = items_.try_emplace(key, Item{node});
        Item& item = entry->second;
        const std::array before{item.id, item.parent, item.layer};
        const Blueprint* blueprint = item.blueprint;
        if (!isNew) setIndexed(item, false);
        if (!isNew) formerParents.push_back(item.id);
        const XmlNode* top = topOf(*node, document.root());
        if (top == nullptr || top->is("prefab")) {
            grid_.remove(item);
            items_.erase(entry);
            ++structureRevision_;
            continue;
        }
        read(item);
        setIndexed(item, true);
        moved.push_back(&item);
        structureRevision_ += uint64_t(isNew || blueprint != item.blueprint ||
                                       before != std::array{item.id, item.parent, item.layer});
    }
    for (const std::string& id : formerParents)
        moved.insert(moved.end(), childrenOf(id).begin(), childrenOf(id).end());
}

void Scene::setIndexed(Item& item, bool isIn) {
    const auto list = [&](Index& index, const std::string& key) {
        if (key.empty()) return;
        if (isIn) index[key].insert(&item);
        if (!isIn) index[key].erase(&item);
    };
    if (item.kind != Item::Kind::Box) list(byId_, item.id);
    list(children_, headOfId(item.parent));
    for (const Link& link : item.links) {
        list(mailboxes_, link.mailbox);
        list(referrers_, headOfId(link.target));
    }
    if (!isIn) actors_.erase(&item);
    if (!isIn || item.kind == Item::Kind::Box) return;
    const auto follows = [](const Link& link) { return link.field->type == FieldType::Path; };
    const auto acts = [&](const Blueprint::Part& part) {
        const SourceField* path = catalog_->fieldOf(part.type, "path");
        return catalog_->fieldOf(part.type, "sightAngle") != nullptr ||
               (!part.layers.empty() && path != nullptr && catalog_->inherited(part, *path).setting->value);
    };
    if (item.kind == Item::Kind::Path || !item.blueprint->paths.empty() ||
        std::ranges::any_of(item.links, follows) || std::ranges::any_of(item.blueprint->parts, acts))
        actors_.insert(&item);
}

void Scene::read(Item& item) {
    const XmlNode& node = *item.node;
    item.kind = *kindOfElement(node);
    item.id = node.is("navigation") ? "navigation" : node.get(node.is("room") ? "name" : "id");
    item.layer = node.get(kLayerAttribute);
    item.parts.assign(1, {.values = item.node.get()});
    if (item.kind == Item::Kind::Entity) readEntity(item);
}

void Scene::readEntity(Item& item) {
    const XmlNode& node = *item.node;
    item.parent = trim(node.parent->is("entity") ? node.parent->get("id") : node.get("parent"));
    item.blueprint = &catalog_->blueprintOf(node);
    item.parts.resize(item.blueprint->parts.size());
    item.links.clear();
    for (const XmlNode::Ptr& override : childrenNamed(node, "override")) {
        const uint32_t index = item.blueprint->find(trim(override->get("entity")));
        if (index != kNone && index != 0) item.parts[index].values = override.get();
    }
    for (uint32_t index = 0; index < item.parts.size(); ++index) {
        const Blueprint::Part& kind = item.blueprint->parts[index];
        Item::Part& part = item.parts[index];
        Placing placing = kind.placing;
        if (part.values != nullptr) placing.overrideWith(placingOf(*part.values));
        part.local = placing.transform();
        part.isOnGround = placing.onGround.value_or(false);
        part.model = kind.model;
        if (part.values == nullptr) continue;
        forEachStoredValue(catalog_->classes(), kind.type, *part.values,
                           [&](const SourceField& field, XmlNode& set) {
                               if (&field == catalog_->fieldOf(kind.type, "model"))
                                   part.model = catalog_->model(folder(), set.get("value"));
                               if (const std::optional<Link> link = linkOf(field, set.get("value")))
                                   item.links.emplace_back(*link).part = index;
                           });
    }
}

void Scene::placePart(Item& item, uint32_t index, std::vector<bool>& placed) const {
    if (placed[index]) return;
    placed[index] = true;
    if (index > 0) placePart(item, item.blueprint->parts[index].parent, placed);
    Item::Part& part = item.parts[index];
    part.toWorld = parentToWorld({item.node, index}) * toMatrix(part.local);
    if (const std::optional<float> height = part.isOnGround ? ground.heightAt(part.toWorld[3]) : std::nullopt)
        part.toWorld[3].y = *height + part.local.translation.y;
}

void Scene::place(Item& item) {
    // Parents first, and with no recursion, since a chain may be long.
    std::vector<Item*> chain;
    for (Item* next = &item; next != nullptr && !std::exchange(next->isPlaced, true);) {
        chain.push_back(next);
        const std::set<Item*>& parents = lookUp(byId_, headOfId(next->parent));
        next = parents.empty() ? nullptr : *parents.begin();
    }
    for (; !chain.empty(); chain.pop_back()) {
        Item& next = *chain.back();
        BoundsBuilder box;
        next.paths.clear();
        if (next.kind == Item::Kind::Entity) {
            std::vector<bool> placed(next.parts.size());
            for (uint32_t index = 0; index < next.parts.size(); ++index) {
                placePart(next, index, placed);
                box.add(boundsOfPart(next.parts[index]), glm::mat4(1));
                box.add(next.parts[index].toWorld[3]);
            }
            for (const auto& [path, scope] : next.blueprint->paths)
                next.paths.push_back(placePath(fmt::format("{}/{}", idOf({next.node, scope}), path->id),
                                               *path, next.parts[scope].toWorld, ground));
        } else if (next.kind == Item::Kind::Path) {
            next.paths.push_back(placePath(next.id, sourcePathOf(*next.node), glm::mat4(1), ground));
            next.paths[0].walker = trim(next.node->get("walker"));
        } else {
            for (const char* corner : {"min", "max"})
                box.add(vectorOf(*next.node, corner).value_or(glm::vec3(0)));
        }
        for (const PlacedPath& path : next.paths)
            std::ranges::for_each(path.points, [&](const PathPoint& point) { box.add(point.position); });
        next.bounds = box.bounds();
        if (next.kind != Item::Kind::Entity)
            next.parts[0].toWorld[3] = {(next.bounds.min + next.bounds.max) / 2.0F, 1};
        grid_.update(next);
    }
}

} // namespace kiln::leveledit
