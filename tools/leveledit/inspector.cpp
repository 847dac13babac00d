#include "tools/leveledit/inspector.h"

#include "tools/common/text.h"
#include "tools/editor/controls.h"
#include "tools/editor/ui_context.h"
#include "tools/leveledit/element_forms.h"
#include "tools/leveledit/model/path_edits.h"
#include "tools/leveledit/model/prefab_edits.h"

namespace kiln::leveledit {
namespace {

void beginRow(const char* label) {
    ImGui::AlignTextToFramePadding();
    ui::text(label, ui::kDim);
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x * 0.38F);
    ImGui::SetNextItemWidth(-1);
}

void addClipNames(const LoadedModel* model, std::vector<std::string>& names) {
    if (model == nullptr || !model->view) return;
    for (const Clip& clip : model->view->clips) names.emplace_back(model->view->text(clip.name));
}

std::string clockText(float seconds) {
    return seconds < 60 ? fmt::format("{:.1f} s", seconds)
                        : fmt::format("{}:{:02} min", int(seconds) / 60, int(seconds) % 60);
}

} // namespace

void Inspector::drawIdentity() {
    if (shown_.size() > 1 && !bench_.selectedPath()) {
        ui::text(counted(shown_.size(), "thing"), ui::kAccent);
        return drawLayer();
    }
    const Thing thing = shown_[0].node->is("path") ? Thing{shown_[0].node} : shown_[0];
    if (thing.part > 0 || thing.node->is("navigation")) {
        ui::text(scene_.idOf(thing), ui::kAccent);
        if (thing.part > 0 && ui::button("Select the whole prefab")) bench_.select({{thing.node}});
        return;
    }
    beginRow("Id");
    if (std::exchange(wantsToRename, false)) ImGui::SetKeyboardFocusHere();
    if (const std::optional<std::string> id = ui::textOnceEntered("id", scene_.idOf(thing)))
        bench_.edit("renaming", [&] { renameThing(scene_, thing, *id); });
    drawLayer();
}

void Inspector::drawLayer() {
    beginRow("Editor layer");
    if (const std::optional<std::string> layer =
            ui::textOnceEntered("editor layer", scene_.itemOf(shown_[0])->layer, "none"))
        bench_.edit("changing the layer", [&] { setLayer(scene_, shown_, std::string(trim(*layer))); });
}

std::vector<std::string> Inspector::choicesFor(const SourceField& field) const {
    if (field.type == FieldType::Mailbox) return scene_.mailboxNames();
    std::vector<std::string> choices;
    if (field.type == FieldType::Path) {
        for (const auto& [id, walk] : bench_.patrols.walks()) choices.push_back(id);
    }
    for (const Item* item :
         field.type == FieldType::Entity ? scene_.listItems() : std::vector<const Item*>()) {
        if (item->kind == Item::Kind::Entity &&
            (field.detail == kNone ||
             scene_.catalog().classes().isA(scene_.typeOf({item->node}), field.detail)))
            choices.push_back(item->id);
    }
    for (const SourcePrefab& prefab : scene_.catalog().prefabs()) {
        if (field.name == "prefab" && prefab.isSpawnable) choices.emplace_back(prefab.root.id);
    }
    const LoadedModel* model = field.name == "clip" && !shown_.empty()
                                   ? scene_.itemOf(shown_[0])->parts[shown_[0].part].model
                                   : nullptr;
    addClipNames(model, choices);
    return choices;
}

WidgetSetup Inspector::setup() {
    const auto pick = [this](const SourceField& field, const std::string& control) {
        const uint64_t catalog = scene_.catalogRevision();
        const Thing source = shown_.empty() ? Thing() : shown_[0];
        bench_.request = {fmt::format("Click the target of {}, in a view or the outliner.", field.name),
                          [=, this](const Thing& target) {
                              if (catalog == scene_.catalogRevision())
                                  sheet_.supply(control, connect(scene_, source, field, target));
                          }};
    };
    return {scene_.catalog().classes(), [this](const SourceField& field) { return choicesFor(field); }, pick};
}

void Inspector::drawLevel() {
    Document& document = scene_.document;
    if (std::exchange(searchedRevision_, scene_.revision()) != scene_.revision()) {
        settings_ = firstChildNamed(document.root(), "settings");
        grid_ = firstChildNamed(document.root(), "grid");
    }
    ui::text("The level", ui::kAccent);
    sheet_.drawSearch();
    ImGui::BeginChild("fields");
    const XmlNode absent{{.name = "settings"}};
    const uint32_t type = scene_.catalog().forms().typeOf(settings_ != nullptr ? *settings_ : absent);
    if (type != kNone) {
        FormObject values =
            scene_.catalog().forms().valuesOf(settings_ != nullptr ? *settings_ : absent, "", settings_);
        sheet_.draw(setup(), values.type(), {&values, 1});
        if (settings_ == nullptr && !values.own.parts.empty()) {
            values.own.node =
                document.add(document.root(), "settings", childrenNamed(document.root(), "include").size())
                    .get();
            values.writeTo(document);
        }
    }
    bool hasGrid = grid_ != nullptr;
    if (ImGui::Checkbox("Stream it in a grid of cells", &hasGrid)) {
        bench_.edit("changing the grid", [&] {
            hasGrid ? document.set(*document.add(document.root(), "grid"), "cell", "64")
                    : document.remove(*grid_);
        });
    } else if (hasGrid) {
        drawElementForm(sheet_, document, "Grid", {&grid_, 1});
    }
    ImGui::EndChild();
}

void Inspector::drawBoxes() {
    XmlNode* first = shown_[0].node.get();
    std::vector<XmlNode*> nodes;
    for (const Thing& thing : shown_) {
        if (thing.node->is(first->text.name)) nodes.push_back(thing.node.get());
    }
    drawElementForm(sheet_, scene_.document, first->is("room") ? "Room" : "Navigation", nodes);
    if (first->is("room")) return;
    const std::vector<XmlNode::Ptr> walkers = childrenNamed(*first, "walker");
    for (const XmlNode::Ptr& walker : walkers) {
        ImGui::Separator();
        drawElementForm(sheet_, scene_.document, "Walker", std::array{walker.get()});
        ImGui::PushID(walker.get());
        if (ui::button("Remove this walker"))
            bench_.edit("removing a walker", [&] { scene_.document.remove(*walker); });
        ImGui::PopID();
    }
    if (ui::button("Add a walker",
                   "Each size of creature has its own navmesh. With none, there is one for a person."))
        bench_.edit("adding a walker", [&] {
            scene_.document.set(*scene_.document.add(*first, "walker"), "name",
                                unusedName(*first, "name", "person"));
        });
}

void Inspector::drawLap(const Patrols::Walk& walk) {
    const auto blocked =
        walk.lap ? size_t(std::ranges::count_if(
                       walk.lap->legs(), [](const PatrolLap::Leg& leg) { return !leg.route.reachesGoal; }))
                 : 0;
    if (blocked > 0)
        ui::wrappedText(bench_.bake.isCurrent() || ImGui::IsAnyItemActive() ? "A red leg cannot be walked."
                                                                            : "Waiting for the navmesh…",
                        ui::kFault);
    if (walk.lap && blocked == 0)
        ui::text(fmt::format("A lap is {:.1f} m{}.", walk.lap->length(),
                             walk.path.settings.kind == PathKind::Roam ? ", with its points in order" : ""));
    if (walk.followers.empty())
        ui::wrappedText(
            walk.lap ? fmt::format("Nobody walks it yet. At 2 m/s it takes {}.", clockText(walk.seconds(2)))
                     : "Nothing follows it yet.",
            ui::kDim);
    for (const size_t index : walk.followers) {
        const Patrols::Actor& actor = bench_.patrols.actors()[index];
        if (ui::selectable(
                fmt::format("{} takes {}", scene_.idOf(actor.thing), clockText(Patrols::lapSeconds(actor))),
                false))
            bench_.select({actor.thing});
    }
}

void Inspector::drawPoints(bool isTimed) {
    const std::vector<XmlNode::Ptr> all = childrenNamed(*shown_[0].node, "point");
    std::vector<XmlNode*> points;
    for (const Thing& thing : shown_) {
        if (thing.node == shown_[0].node && thing.part > 0 && thing.part <= all.size())
            points.push_back(all[thing.part - 1].get());
    }
    ImGui::Separator();
    if (points.empty())
        return ui::wrappedText("Click a point to set its wait and action. Drag a + to add one.", ui::kDim);
    ui::text(points.size() > 1 ? counted(points.size(), "point")
                               : fmt::format("Point {} of {}", shown_[0].part, all.size()),
             ui::kAccent);
    std::vector<std::string> clips;
    for (const LoadedModel* model : modelsOfFollowers(scene_, *shown_[0].node)) addClipNames(model, clips);
    sortAndDropRepeats(clips);
    const std::string action = points[0]->get("action");
    drawElementForm(sheet_, scene_.document, isTimed ? "Key" : "Stop", points, clips);
    if (isTimed || points[0]->get("action") == action) return;
    for (XmlNode* point : points) leaveTimeForAction(scene_, *point);
}

void Inspector::drawPath() {
    constexpr const char* kKinds[][2] = {{"Pace", "There and back"},
                                         {"Cycle", "Round and round"},
                                         {"Roam", "In any order"},
                                         {"Timed", "For platforms and cameras"}};
    const XmlNode::Ptr path = shown_[0].node;
    const auto kindNow = [&] { return scene_.itemOf(path.get())->paths[0].settings.kind; };
    for (size_t kind = 0; kind < std::size(kKinds); ++kind) {
        if (kind > 0) ImGui::SameLine();
        if (ui::toggle(kKinds[kind][0], kindNow() == PathKind(kind), kKinds[kind][1]))
            bench_.edit("changing the path's kind", [&] { setPathKind(scene_, path, PathKind(kind)); });
    }
    if (ui::button("Reverse")) bench_.edit("reversing the path", [&] { reversePath(scene_, path); });
    ImGui::SameLine();
    if (ui::button("Close", "Join its last point to its first"))
        bench_.edit("closing the path", [&] { closePath(scene_, path); });
    ImGui::SameLine();
    if (ui::toggle("Assign", bench_.request.has_value(), "Then click whatever is to follow it"))
        bench_.request = {"Click each guard, platform or camera that is to follow it, or to leave it.",
                          [this, path](const Thing& thing) { toggleFollower(scene_, path, thing); }, true};
    ImGui::SameLine();
    if (ui::button("Whole path", "Select it, to move, copy or delete all of it")) bench_.select({{path}});
    bench_.patrols.update(scene_, bench_.bake.latest());
    if (const auto walk = bench_.patrols.walks().find(path->get("id")); walk != bench_.patrols.walks().end())
        drawLap(walk->second);
    std::vector<std::string> walkers{"none"};
    const LevelView* level = bench_.patrols.level();
    for (const Walker& walker : level != nullptr ? level->walkers : std::span<const Walker>())
        walkers.emplace_back(level->text(walker.name));
    drawElementForm(sheet_, scene_.document, kindNow() == PathKind::Timed ? "Timed" : "Patrol",
                    std::array{path.get()}, walkers);
    drawPoints(kindNow() == PathKind::Timed);
}

void Inspector::drawEntityActions() {
    const Thing thing = shown_[0];
    const uint32_t type = scene_.typeOf(thing);
    const std::string prefab = thing.node->find("prefab").value_or(thing.node->get("file"));
    const std::string parent = thing.part == 0 ? scene_.itemOf(thing)->parent : "";
    ui::wrappedText((type != kNone ? scene_.catalog().classes().types[type].name : "Unknown") +
                        (prefab.empty() ? "" : ", from " + prefab) + (parent.empty() ? "" : ", on " + parent),
                    ui::kDim);
    if (scene_.value(thing, "fieldOfView") && ui::toggle("Look through it", bench_.lookingThrough == thing,
                                                         "The time slider moves it along its path"))
        bench_.lookingThrough = bench_.lookingThrough ? std::nullopt : std::optional(thing);
    if (prefab.empty()) return;
    const bool differs = hasOverrides(scene_, thing);
    if (ui::button("Apply to the prefab", "Makes its changes part of every use of the prefab", differs))
        bench_.edit("applying to the prefab", [&] { applyOverrides(scene_, thing); });
    ImGui::SameLine();
    if (ui::button("Revert", "Makes it as the prefab is", differs))
        bench_.edit("reverting to the prefab", [&] { revertOverrides(scene_, thing); });
    if (thing.part > 0 &&
        ui::button("Remove from the prefab", "Every use of the prefab loses this part. Delete"))
        bench_.offerToRemovePart(scene_.idOf(thing));
    if (thing.part > 0 || !scene_.holds(thing)) return;
    for (const PlacedPath& path : scene_.itemOf(thing)->paths) {
        if (ui::button("Remove the path " + path.id.substr(path.id.find('/') + 1),
                       "From every use of the prefab"))
            bench_.offerToRemovePart(path.id);
    }
}

/// The form is that of the nearest class that all have.
void Inspector::buildForms() {
    if (std::exchange(formsFor_, std::pair(scene_.revision(), shownRevision_)) ==
        std::pair(scene_.revision(), shownRevision_))
        return;
    const ClassSet& classes = scene_.catalog().classes();
    values_.clear();
    places_.clear();
    commonType_ = scene_.typeOf(shown_[0]);
    for (const Thing& thing : shown_) {
        while (commonType_ != kNone && !classes.isA(scene_.typeOf(thing), commonType_))
            commonType_ = classes.types[commonType_].base;
    }
    for (const Thing& thing : shown_) {
        const Item& item = *scene_.itemOf(thing);
        const std::string& part = item.blueprint->parts[thing.part].path;
        places_.push_back(scene_.catalog().forms().placeOf(*thing.node, part, item.parts[thing.part].values));
        if (commonType_ != kNone)
            values_.push_back(
                scene_.catalog().forms().valuesOf(*thing.node, part, item.parts[thing.part].values));
    }
}

void Inspector::drawEntities() {
    if (shown_.size() == 1) drawEntityActions();
    if (!scene_.holds(shown_[0])) return;
    // Making the forms of thousands anew on each step of a drag would be felt.
    if (shown_.size() > 200 && bench_.cursor && ImGui::IsMouseDown(0)) return;
    buildForms();
    sheet_.drawSearch();
    ImGui::BeginChild("fields");
    const uint64_t before = scene_.document.revision();
    ImGui::PushID("place");
    sheet_.draw({LevelForms::placeClasses()}, places_[0].type(), places_);
    ImGui::PopID();
    if (commonType_ != kNone) sheet_.draw(setup(), scene_.catalog().classes().types[commonType_], values_);
    if (commonType_ == kNone)
        ui::wrappedText("Kiln does not know its class or prefab. Its values stay in the file as they are.",
                        ui::kCaution);
    ImGui::EndChild();
    // A part has an <override> only while it differs.
    for (size_t index = 0; index < shown_.size(); ++index) {
        if (shown_[index].part == 0) continue;
        for (FormObject* form : {&places_[index], values_.empty() ? nullptr : &values_[index]}) {
            if (form == nullptr || form->own.node != nullptr || form->own.parts.empty()) continue;
            form->own.node = &obtainValues(scene_, shown_[index]);
            if (form == &places_[index])
                form->own.parts.insert(form->own.parts.begin(), {"entity", form->own.node->get("entity")});
            form->writeTo(scene_.document);
        }
        XmlNode* override = places_[index].own.node;
        if (before != scene_.document.revision() && override != nullptr && override->children.empty() &&
            override->text.attributes.size() == 1)
            scene_.document.remove(*override);
    }
}

void Inspector::draw() {
    const auto follow = [&] {
        if (std::exchange(shownRevision_, bench_.selectionRevision()) != bench_.selectionRevision())
            shown_ = bench_.selection();
    };
    if (!std::ranges::all_of(shown_, [&](const Thing& thing) { return scene_.holds(thing); })) follow();
    const auto areAll = [&](Item::Kind kind) {
        return std::ranges::all_of(shown_,
                                   [&](const Thing& thing) { return scene_.itemOf(thing)->kind == kind; });
    };
    ImGui::PushID(int(shownRevision_));
    if (shown_.empty()) {
        drawLevel();
    } else {
        drawIdentity();
        if (areAll(Item::Kind::Entity))
            drawEntities();
        else if (areAll(Item::Kind::Box))
            drawBoxes();
        else if (areAll(Item::Kind::Path) && shown_[0].node == shown_.back().node)
            drawPath();
    }
    ImGui::PopID();
    bench_.catchUp();
    follow();
}

} // namespace kiln::leveledit
