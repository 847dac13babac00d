#pragma once

#include "runtime/player/orbit_camera.h"
#include "tools/editor/editor.h"
#include "tools/leveledit/model/entity_edits.h"
#include "tools/leveledit/model/patrols.h"

namespace kiln::leveledit {

enum class Tool { Move, Rotate, Scale, Path, Terrain };

/// How one user looks at one level. It is kept apart from the level, so it makes no change to share.
struct ViewSettings {
    static ViewSettings load(const std::filesystem::path& level);
    void save(const std::filesystem::path& level) const;

    std::set<std::string> hidden; ///< Ids, and layers with a slash first.
    std::set<std::string> locked;
    std::map<int, OrbitCamera> bookmarks; ///< 0 is where the user last was.
};

struct Snapping {
    /// Control turns it the other way.
    float apply(float value, float step) const;

    bool isOn = false;
    float metres = 0.5F;
    float degrees = 15;
    float factor = 0.1F;
};

struct Overlays {
    auto operator<=>(const Overlays&) const = default;

    bool marks = true;
    bool scatter = true;
    bool sight = false;
    bool unseen = false;
    bool navmesh = false;
    bool collision = false;
};

/// The editor waits for the user to click something.
struct PickRequest {
    std::string prompt;
    std::function<void(const Thing&)> onPicked;
    bool repeats = false;
};

/// What all of the level editor's panes share.
class Workbench {
public:
    explicit Workbench(EditorServices lent);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench();

    /// Brings the scene and the selection up to date.
    void catchUp();
    /// Runs a change, to be undone under this name. A refusal is announced.
    void edit(const std::string& name, const std::function<void()>& change);

    /// Asks first, since every use of the prefab loses it. `id` is of a part or a path: "camp/fire".
    void offerToRemovePart(const std::string& id);

    const std::vector<Thing>& selection() const { return selection_; }
    bool isSelected(const Thing& thing) const { return selected_.contains(thing); }
    uint64_t selectionRevision() const { return selectionRevision_; }
    void select(std::vector<Thing> things);
    /// Answers a request to pick, or else selects, with Control and Shift as usual.
    void click(const Thing& thing);
    /// Null unless the selection is one path, or points of one.
    XmlNode::Ptr selectedPath() const;

    /// What stands for it in ViewSettings. A room may have the name of an entity.
    static std::string entryOf(const Item& item) {
        return item.node->is("room") ? item.id + " (room)" : item.id;
    }
    bool isHidden(const Item& item) const { return isListed(view.hidden, item); }
    bool canPick(const Item& item) const { return !isHidden(item) && !isListed(view.locked, item); }
    /// Hides or locks by an entry of ViewSettings, or the reverse.
    void flip(std::set<std::string>& list, const std::string& entry);
    uint64_t viewRevision() const { return viewRevision_; }
    /// The ground in the middle of the view.
    Landing middle() const;
    /// The selection, or else the level.
    void frameSelection();

    EditorServices services;
    Scene scene;
    LiveBake bake;
    Patrols patrols;
    ViewSettings view;
    OrbitCamera camera{.degrees = {0, 35}, .distance = 45, .fieldOfView = glm::radians(50.0F)};
    std::optional<Thing> lookingThrough;
    Tool tool = Tool::Move;
    Snapping snapping;
    Overlays overlays;
    std::optional<PickRequest> request;
    std::optional<Ingredient> held; ///< From the palette, and not put down yet.
    std::optional<Landing> cursor;  ///< The ground under the pointer, while that is over a view.
    float time = 0;                 ///< Of the patrols.

private:
    bool isListed(const std::set<std::string>& list, const Item& item) const;

    std::vector<Thing> selection_;
    std::set<Thing> selected_;
    uint64_t selectionRevision_ = 0;
    uint64_t viewRevision_ = 0;
    uint64_t seenScene_ = 0;
    std::filesystem::path level_; ///< The file's path changes with Save as.
};

} // namespace kiln::leveledit
