#include "tools/leveledit/model/draft.h"

#include <unordered_set>

namespace kiln::leveledit {
namespace {

/// A smaller level bakes whole in a blink.
constexpr size_t kLeastElements = 2000;
constexpr float kDraftReach = 120;

/// Elements of the level, each with all that it needs in order to bake.
class DraftContent {
public:
    explicit DraftContent(const Scene& scene) : scene_(scene) {}

    void add(const Item* item) {
        if (item != nullptr && kept_.insert(item->node.get()).second) unfollowed_.push_back(item);
    }
    void add(const std::string& id) {
        if (const std::optional<Thing> thing = id.empty() ? std::nullopt : scene_.find(headOfId(id)))
            add(scene_.itemOf(*thing));
    }
    void addAround(const Bounds& box) {
        scene_.grid().search(box, [&](const Item& item) { add(&item); });
    }
    /// Adds parents, children and the targets of references.
    void complete() {
        while (!unfollowed_.empty()) {
            const Item& item = *unfollowed_.back();
            unfollowed_.pop_back();
            add(item.parent);
            for (const Link& link : item.links) add(link.target);
            for (const Item* child : scene_.childrenOf(item.id)) add(child);
        }
    }
    bool has(const XmlNode& node) const { return kept_.contains(&node); }
    size_t size() const { return kept_.size(); }

private:
    const Scene& scene_;
    std::unordered_set<const XmlNode*> kept_;
    std::vector<const Item*> unfollowed_;
};

} // namespace

std::string draftOfLevel(const Scene& scene, const LevelView& earlier, std::optional<glm::vec3> start) {
    const std::vector<XmlNode::Ptr>& elements = scene.document.root().children;
    if (elements.size() < kLeastElements) return "";
    DraftContent content(scene);
    const auto addNear = [&](glm::vec3 point) {
        content.addAround({point - kDraftReach, point + kDraftReach});
    };
    if (start) addNear(*start);
    for (const uint32_t starter : slice(earlier.lists, earlier.info().starters)) {
        const std::optional<Thing> thing = scene.find(earlier.text(earlier.entities[starter].name));
        if (thing) content.add(scene.itemOf(*thing));
        if (thing && !start) addNear(scene.positionOf(*thing));
    }
    // A group is always on, but does nothing.
    const uint32_t group = findByName(earlier.types, "Group");
    for (size_t index = earlier.entities.size(); index-- > 0 && earlier.entities[index].room == kNone;) {
        if (earlier.entities[index].type != group)
            content.add(std::string(earlier.text(earlier.entities[index].name)));
    }
    // Its tiles can then be kept. Recast reads a little beyond each.
    for (const Walker& walker : earlier.walkers) {
        const Item* navigation = scene.itemOf(firstChildNamed(scene.document.root(), "navigation"));
        if (navigation != nullptr)
            content.addAround(
                {navigation->bounds.min - walker.tileSize, navigation->bounds.max + 2 * walker.tileSize});
    }
    content.complete();
    if (content.size() > elements.size() / 4) return "";
    const XmlTree draft(asBytes("<level></level>"));
    std::ranges::copy_if(elements, std::back_inserter(draft.root()->children),
                         [&](const XmlNode::Ptr& node) { return content.has(*node) || !node->is("entity"); });
    return draft.bytes();
}

} // namespace kiln::leveledit
