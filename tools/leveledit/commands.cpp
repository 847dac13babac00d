#include "tools/leveledit/commands.h"

#include <imgui_stdlib.h>

#include "runtime/core/transform_math.h"
#include "tools/common/text.h"
#include "tools/editor/controls.h"
#include "tools/editor/ui_context.h"
#include "tools/leveledit/model/clipboard.h"
#include "tools/leveledit/model/prefab_edits.h"
#include "tools/leveledit/model/references.h"

namespace kiln::leveledit {
namespace {

bool isPressed(std::string_view keys) {
    const std::string_view name = keys.substr(keys.rfind('+') + 1);
    const std::map<std::string_view, int> named{
        {"Delete", kUiDelete}, {"End", kUiEnd}, {"Space", ' '}, {"F2", kUiF1 + 1}, {"F5", kUiF1 + 4}};
    return !keys.empty() &&
           ui::shortcut(name.size() == 1 ? name[0] : named.at(name), keys.starts_with("Ctrl+"),
                        keys.find("Shift+") != std::string_view::npos);
}

/// Around the selection. The level's first room goes around all entities, which would otherwise be in none.
Bounds boxForRoom(const Workbench& bench) {
    const XmlNode& root = bench.scene.document.root();
    const bool isFirst = firstChildNamed(root, "room") == nullptr && firstChildNamed(root, "grid") == nullptr;
    BoundsBuilder box;
    for (const Item* item : bench.scene.listItems()) {
        if (item->kind != Item::Kind::Box && (isFirst || bench.isSelected({item->node})))
            box.add(item->bounds, glm::mat4(1));
    }
    if (box.empty())
        box.add({bench.middle().point - glm::vec3(7, 0, 7), bench.middle().point + glm::vec3(7, 4, 7)},
                glm::mat4(1));
    return {box.bounds().min - 1.0F, box.bounds().max + 1.0F};
}

} // namespace

Commands::Commands(Workbench& bench) : bench_(bench), scene_(bench.scene) {
    addSelectionCommands();
    addArrangingCommands();
    addViewCommands();
    addLevelCommands();
}

void Commands::deleteSelection() {
    constexpr size_t kMostListed = 12;
    const auto remove = [this, things = bench_.selection()] {
        if (!std::ranges::all_of(things, [&](const Thing& thing) { return scene_.holds(thing); })) return;
        bench_.edit("deleting", [&] { deleteThings(scene_, things); });
        if (things[0].node->is("path") && scene_.holds({things[0].node}))
            bench_.select({{things[0].node, things[0].part - 1}});
        bench_.catchUp();
    };
    std::vector<Thing> wholes = bench_.selection();
    if (std::ranges::any_of(wholes,
                            [](const Thing& thing) { return thing.part > 0 && !thing.node->is("path"); }))
        return wholes.size() == 1 ? bench_.offerToRemovePart(scene_.idOf(wholes[0]))
                                  : bench_.services.announce("Delete the parts of a prefab one at a time.");
    if (wholes[0].node->is("path") && bench_.selectedPath() &&
        wholes.size() == scene_.itemOf(wholes[0])->paths[0].points.size())
        wholes = {{wholes[0].node}};
    std::vector<std::string> referrers = describeReferrers(scene_, withDescendants(scene_, wholes));
    if (referrers.empty()) return remove();
    const size_t count = referrers.size();
    referrers.resize(std::min(count, kMostListed));
    bench_.services.ask(
        {"Others refer to it",
         fmt::format("{}{}\n\nDeleting it clears those references.", fmt::join(referrers, "\n"),
                     count > kMostListed ? fmt::format("\nand {} more", count - kMostListed) : ""),
         {{"Delete", remove}, {"Cancel", [] {}}}});
}

void Commands::paste(const std::string& text, const std::optional<Landing>& at, const std::string& name) {
    bench_.edit(name, [&] {
        const Pasted pasted = pasteThings(scene_, text);
        bench_.select(pasted.things);
        if (!pasted.lost.empty())
            bench_.services.announce("Cleared the references to what was not copied: " +
                                     listNames(pasted.lost));
        if (!at || pasted.things.empty()) return;
        const Gesture gesture(scene_, pasted.things);
        glm::vec3 by = at->point - gesture.pivot();
        by.y = at->point.y - scene_.ground.heightAt(gesture.pivot()).value_or(at->point.y);
        for (const int axis : {0, 2})
            by[axis] = bench_.snapping.isOn
                           ? std::round(by[axis] / bench_.snapping.metres) * bench_.snapping.metres
                           : by[axis];
        gesture.move(by, true);
    });
}

void Commands::addSelectionCommands() {
    const auto copy = [this] { ImGui::SetClipboardText(copyThings(scene_, bench_.selection()).c_str()); };
    const auto clipboard = [] {
        const char* text = ImGui::GetClipboardText();
        return std::string(text != nullptr ? text : "");
    };
    add({"Selection", "Select all", "Ctrl+A", [this] {
             std::vector<Thing> things;
             for (const Item* item : scene_.listItems()) {
                 if (item->kind != Item::Kind::Box && bench_.canPick(*item)) things.push_back({item->node});
             }
             bench_.select(std::move(things));
         }});
    add({"Selection"});
    add({"Selection", "Cut", "Ctrl+X",
         [=, this] {
             copy(), bench_.edit("cutting", [&] { deleteThings(scene_, bench_.selection(), true); });
         },
         1});
    add({"Selection", "Copy", "Ctrl+C", copy, 1});
    add({"Selection", "Paste at the pointer", "Ctrl+V",
         [=, this] { paste(clipboard(), bench_.cursor.value_or(bench_.middle()), "pasting"); }});
    add({"Selection", "Paste in place", "Ctrl+Shift+V",
         [=, this] { paste(clipboard(), std::nullopt, "pasting"); }});
    add({"Selection", "Duplicate", "Ctrl+D",
         [this] {
             const std::string text = copyThings(scene_, bench_.selection());
             glm::vec3 beside = Gesture::pivotOf(scene_, bench_.selection());
             beside.y = scene_.ground.heightAt(beside).value_or(beside.y);
             // Side by side, walls and fences make a row.
             const Bounds first = scene_.boundsOf(bench_.selection()[0]);
             beside.x += std::clamp(first.max.x - first.min.x, 1.0F, 8.0F);
             if (!text.empty()) paste(text, Landing{beside}, "duplicating");
         },
         1});
    add({"Selection", "Delete", "Delete", [this] { deleteSelection(); }, 1});
    add({"Selection"});
    add({"Selection", "Hide", "H",
         [this] {
             for (const Thing& thing : std::vector(bench_.selection())) {
                 const std::string entry = Workbench::entryOf(*scene_.itemOf(thing));
                 if (!bench_.view.hidden.contains(entry)) bench_.flip(bench_.view.hidden, entry);
             }
         },
         1});
    add({"Selection", "Show all", "Shift+H", [this] {
             while (!bench_.view.hidden.empty())
                 bench_.flip(bench_.view.hidden, std::string(*bench_.view.hidden.begin()));
         }});
}

void Commands::addArrangingCommands() {
    for (int axis = 0; axis < 3; ++axis)
        add({"Arrange", fmt::format("Align {} with the first", "XYZ"[axis]), "",
             [this, axis] {
                 bench_.edit("aligning", [&] { alignThings(scene_, bench_.selection(), axis); });
             },
             2});
    add({"Arrange", "Space evenly", "",
         [this] { bench_.edit("spacing", [&] { spreadThings(scene_, bench_.selection()); }); }, 3});
    add({"Arrange", "Drop to the ground", "End",
         [this] {
             bench_.edit("dropping", [&] {
                 const std::vector<const Item*> falling = withDescendants(scene_, bench_.selection());
                 const std::set<const Item*> skipped(falling.begin(), falling.end());
                 for (const Thing& thing : outermostOf(scene_, bench_.selection())) {
                     glm::vec3 from = scene_.positionOf(thing);
                     from.y = std::max(from.y, scene_.ground.heightAt(from).value_or(from.y)) + 0.01F;
                     const auto bears = [&](const Item& item) {
                         return !skipped.contains(&item) && item.node != thing.node && !bench_.isHidden(item);
                     };
                     if (const std::optional<Landing> landing = pickSurface(scene_, {from}, bears))
                         landThing(scene_, thing, *landing);
                 }
             });
         },
         1});
    add({"Arrange"});
    add({"Arrange", "Pick a parent", "Ctrl+P",
         [this] {
             bench_.request = {"Click the new parent.", [this](const Thing& parent) {
                                   bench_.select(setParent(scene_, bench_.selection(), Thing{parent.node}));
                               }};
         },
         1});
    add({"Arrange", "Clear the parent", "Ctrl+Shift+P",
         [this] {
             bench_.edit("clearing the parent",
                         [&] { bench_.select(setParent(scene_, bench_.selection(), std::nullopt)); });
         },
         1});
    add({"Arrange", "Make a prefab…", "Ctrl+G", [this] { prefabName_ = ""; }, 1});
    add({"Arrange", "Add to a prefab", "Ctrl+Shift+G",
         [this] {
             bench_.request = {"Click a use of the prefab. All its uses will gain the selection.",
                               [this](const Thing& use) {
                                   addToPrefab(scene_, bench_.selection(), use);
                                   bench_.select({{use.node}});
                               }};
         },
         1});
}

void Commands::addViewCommands() {
    Overlays& shown = bench_.overlays;
    add({"View", "Frame the selection", "F", [this] { bench_.frameSelection(); }});
    add({"View"});
    for (const auto& [label, keys, flag] : {std::tuple("Marks, paths and arrows", "M", &shown.marks),
                                            {"Scattered models", "", &shown.scatter},
                                            {"What guards see", "V", &shown.sight},
                                            {"Ground that no guard sees", "U", &shown.unseen},
                                            {"Navmesh", "N", &shown.navmesh},
                                            {"Collision shapes", "C", &shown.collision}})
        add({"View", label, keys, [isOn = flag] { *isOn = !*isOn; }, 0, flag});
    add({"View"});
}

void Commands::addLevelCommands() {
    add({"Level", "Settings", "", [this] {
             bench_.select({});
             bench_.tool = Tool::Move;
         }});
    add({"Level", "Include classes or prefabs…", "", [this] {
             bench_.services.browser.open(
                 {"Include", scene_.folder(), ".xml", false, [this](const std::filesystem::path& path) {
                      bench_.edit("including a file", [&] { addInclude(scene_, path); });
                  }});
         }});
    add({"Level", "Add a scene from an art tool…", "", [this] {
             bench_.services.picker.open(FileKind::Model, bench_.services.file.projectFolder(),
                                         scene_.folder(), [this](const std::string& file) {
                                             if (!file.empty())
                                                 bench_.edit("adding a scene", [&] {
                                                     bench_.select({addScene(scene_, file, bench_.middle())});
                                                 });
                                         });
         }});
    add({"Level", "Add a room", "", [this] {
             bench_.edit("adding a room",
                         [&] { bench_.select({addBox(scene_, "room", boxForRoom(bench_))}); });
         }});
    add({"Level", "Navigation", "", [this] {
             bench_.edit("adding navigation",
                         [&] { bench_.select({obtainNavigation(scene_, bench_.middle().point)}); });
             bench_.tool = Tool::Move;
         }});
}

void Commands::drawMenus() {
    for (const char* menu : {"Selection", "Arrange", "Level", "View"}) {
        if (!ui::beginMenu(menu)) continue;
        for (const Command& command : commands_) {
            if (command.menu != menu) continue;
            if (command.label.empty())
                ImGui::Separator();
            else if (ui::menuItem(command.label, command.keys.c_str(),
                                  command.isOn != nullptr && *command.isOn,
                                  bench_.selection().size() >= command.needsSelected))
                command.run();
        }
        ImGui::EndMenu();
    }
}

void Commands::takeBookmarkKeys() {
    for (int number = 1; number <= 9; ++number) {
        if (ui::shortcut('0' + number, true)) {
            bench_.view.bookmarks[number] = bench_.camera;
            bench_.view.save(scene_.file.path());
            bench_.services.announce(fmt::format("{} comes back to this view.", number));
        }
        if (!ui::shortcut('0' + number)) continue;
        if (bench_.view.bookmarks.contains(number))
            bench_.camera = bench_.view.bookmarks[number];
        else
            bench_.services.announce(fmt::format("There is no bookmark {0}. Ctrl+{0} sets it.", number));
    }
}

/// They go along the axes that are nearest to the view's.
void Commands::takeArrowKeys() {
    const auto axis = [](int more, int less) {
        return float(ui::shortcut(more)) - float(ui::shortcut(less));
    };
    const glm::vec3 steps(axis(kUiRight, kUiLeft), axis(kUiPageUp, kUiPageDown), axis(kUiDown, kUiUp));
    if (steps == glm::vec3(0) || bench_.selection().empty()) return;
    const glm::quat turn(glm::vec3(0, glm::radians(std::round(bench_.camera.degrees.x / 90) * 90), 0));
    bench_.edit("nudging", [&] {
        Gesture(scene_, bench_.selection()).move(turn * steps * bench_.snapping.metres, steps.y == 0);
    });
}

void Commands::takeKeys() {
    for (const Command& command : commands_) {
        if (isPressed(command.keys) && bench_.selection().size() >= command.needsSelected) command.run();
    }
    takeBookmarkKeys();
    takeArrowKeys();
}

void Commands::drawDialogs() {
    const auto content = [&] {
        ui::wrappedText("The selection becomes one thing, which the palette then offers.", ui::kDim);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        bool makes = ImGui::InputTextWithHint("##name", "Its name", &*prefabName_,
                                              ImGuiInputTextFlags_EnterReturnsTrue);
        makes |= ui::button("Make it");
        if (makes)
            bench_.edit("making a prefab",
                        [&] { bench_.select({makePrefab(scene_, bench_.selection(), *prefabName_)}); });
        ImGui::SameLine();
        return ui::button("Cancel") || makes;
    };
    if (prefabName_ && !ui::dialog("Make a prefab", {26, 0}, content)) prefabName_.reset();
}

} // namespace kiln::leveledit
