#include "tools/leveledit/workbench.h"

#include <nlohmann/json.hpp>

#include "runtime/core/staged_file.h"
#include "runtime/core/transform_math.h"
#include "tools/common/converter_program.h"
#include "tools/editor/controls.h"
#include "tools/leveledit/model/prefab_edits.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::leveledit {

ViewSettings ViewSettings::load(const std::filesystem::path& level) {
    const Result<MappedFile> file = MappedFile::open(viewSettingsPath("leveledit", level));
    try {
        const Json json = Json::parse(file ? asText(file->bytes()) : "");
        ViewSettings settings{json.at("hidden"), json.at("locked")};
        for (const std::array<float, 7> mark : json.at("bookmarks"))
            settings.bookmarks[int(std::clamp(mark[0], 0.0F, 9.0F))] = {
                {mark[1], mark[2]}, {mark[3], mark[4], mark[5]}, mark[6], glm::radians(50.0F)};
        return settings;
    } catch (const Json::exception&) {
        return {};
    }
}

void ViewSettings::save(const std::filesystem::path& level) const {
    Json marks = Json::array();
    for (const auto& [number, camera] : bookmarks)
        marks.push_back({number, camera.degrees.x, camera.degrees.y, camera.target.x, camera.target.y,
                         camera.target.z, camera.distance});
    (void)writeFileAtomically(
        viewSettingsPath("leveledit", level),
        asBytes(toJsonText({{"hidden", hidden}, {"locked", locked}, {"bookmarks", marks}})));
}

float Snapping::apply(float value, float step) const {
    return isOn != ImGui::GetIO().KeyCtrl ? std::round(value / step) * step : value;
}

Workbench::Workbench(EditorServices lent)
    : services(std::move(lent)),
      scene(services.file),
      bake(scene),
      view(ViewSettings::load(services.file.path())),
      level_(services.file.path()) {
    const std::vector<const Item*> items = scene.listItems();
    const auto start = std::ranges::find_if(items, [&](const Item* item) {
        return scene.catalog().classes().isA(scene.typeOf({item->node}),
                                             scene.catalog().classes().findType("SpawnPoint"));
    });
    camera.target =
        start != items.end() ? (*start)->position() : (scene.bounds().min + scene.bounds().max) / 2.0F;
    camera.target.y = scene.ground.heightAt(camera.target).value_or(camera.target.y);
    if (view.bookmarks.contains(0)) camera = view.bookmarks[0];
}

Workbench::~Workbench() {
    view.bookmarks[0] = camera;
    view.save(level_);
    if (services.file.path() != level_) view.save(services.file.path());
}

void Workbench::catchUp() {
    scene.update();
    if (std::exchange(seenScene_, scene.revision()) == scene.revision()) return;
    const auto isGone = [&](const Thing& thing) { return !scene.holds(thing); };
    if (lookingThrough && isGone(*lookingThrough)) lookingThrough.reset();
    if (std::ranges::none_of(selection_, isGone)) return;
    std::vector<Thing> kept = selection_;
    // Undoing a path's last point leaves the path to go on with.
    for (Thing& thing : kept) thing.part = isGone(thing) && kept.size() == 1 ? 0 : thing.part;
    std::erase_if(kept, isGone);
    select(std::move(kept));
}

void Workbench::edit(const std::string& name, const std::function<void()>& change) {
    scene.document.nameStep(name);
    services.attempt([&] {
        try {
            change();
        } catch (const InputError& refusal) {
            if (!refusal.place.file.empty()) throw;
            services.announce(refusal.what());
        }
    });
    scene.document.nameStep("");
    catchUp();
}

void Workbench::offerToRemovePart(const std::string& id) {
    const auto remove = [this, id] {
        select({});
        edit("removing a prefab's part", [&] { removeFromPrefab(scene, id); });
    };
    edit("", [&] {
        services.ask({"Remove it from the prefab?",
                      fmt::format("Every use of the prefab '{}' will lose '{}' and what is on it, and "
                                  "references to it will be cleared.",
                                  homeOfPart(scene, id).root.id, id.substr(id.rfind('/') + 1)),
                      {{"Remove", remove}, {"Cancel", [] {}}}});
    });
}

void Workbench::select(std::vector<Thing> things) {
    selected_.clear();
    std::erase_if(things, [&](const Thing& thing) { return !selected_.insert(thing).second; });
    if (things == selection_) return;
    selection_ = std::move(things);
    request.reset();
    ++selectionRevision_;
}

void Workbench::click(const Thing& thing) {
    if (request) {
        const PickRequest answered = *request;
        if (!answered.repeats) request.reset();
        return edit("picking a target", [&] { answered.onPicked(thing); });
    }
    std::vector<Thing> things =
        ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift ? selection_ : std::vector<Thing>();
    if (!ImGui::GetIO().KeyCtrl || std::erase(things, thing) == 0) things.push_back(thing);
    select(std::move(things));
}

XmlNode::Ptr Workbench::selectedPath() const {
    const auto isOfFirst = [&](const Thing& thing) { return thing.node == selection_[0].node; };
    return !selection_.empty() && selection_[0].node->is("path") && std::ranges::all_of(selection_, isOfFirst)
               ? selection_[0].node
               : nullptr;
}

bool Workbench::isListed(const std::set<std::string>& list, const Item& item) const {
    constexpr int kDeepestParent = 64;
    const Item* next = &item;
    for (int depth = 0; !list.empty() && next != nullptr && depth < kDeepestParent; ++depth) {
        if (list.contains(entryOf(*next)) || list.contains("/" + next->layer)) return true;
        const std::optional<Thing> parent = next->parent.empty() ? std::nullopt : scene.find(next->parent);
        next = parent ? scene.itemOf(*parent) : nullptr;
    }
    return false;
}

void Workbench::flip(std::set<std::string>& list, const std::string& entry) {
    if (list.erase(entry) == 0) list.insert(entry);
    ++viewRevision_;
    std::vector<Thing> kept = selection_;
    if (std::erase_if(kept, [&](const Thing& thing) { return !canPick(*scene.itemOf(thing)); }) > 0)
        select(std::move(kept));
}

Landing Workbench::middle() const {
    const glm::vec3 eye = camera.view(scene.bounds(), 1).eye;
    return pickGround(scene, {eye, glm::normalize(camera.target - eye)}).value_or(Landing{camera.target});
}

void Workbench::frameSelection() {
    BoundsBuilder box;
    for (const Thing& thing : selection_) box.add(scene.boundsOf(thing), glm::mat4(1));
    const Bounds bounds = box.empty() ? scene.bounds() : box.bounds();
    camera.frame({bounds.min - 2.0F, bounds.max + 2.0F}, 1.3F);
    lookingThrough.reset();
}

} // namespace kiln::leveledit
