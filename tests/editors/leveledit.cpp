#include <imgui.h>

#include "tests/editors/driver.h"
#include "tests/editors/level_project.h"
#include "tests/support/checks.h"
#include "tools/leveledit/level_editor.h"
#include "tools/leveledit/model/written_values.h"

namespace kiln::test {
namespace {

constexpr std::string_view kYard =
    R"(  <entity id="start" class="SpawnPoint" position="0 0 0" ground="true"><set field="prefab" value="hero"/></entity>
  <entity id="lever" class="Lever" position="-8 0 0" ground="true"/>
  <entity id="door" class="Box" position="8 0 0" ground="true"/>
  <entity id="ann" class="Sentry" position="0 0 -9" ground="true"/>
  <entity id="zone" class="Trigger" position="0 1 12" ground="true"/>
)";

struct EditedLevel {
    explicit EditedLevel(std::string_view content = kYard, const std::vector<std::string>& sampleModels = {})
        : driver(prepare(content, sampleModels), leveledit::levelEditorKind(), "level.xml") {
        // Pictures are slow with no GPU.
        driver.ui.isShown = false;
    }

    const ScratchFolder& prepare(std::string_view content,
                                 const std::vector<std::string>& sampleModels) const {
        writeLevelProject(folder, content);
        for (const std::string& name : sampleModels)
            std::filesystem::copy_file(KILN_SOURCE_DIR "/assets-src/showcase/models/" + name, folder / name);
        return folder;
    }

    const XmlNode& element(std::string_view id) const {
        for (const XmlNode::Ptr& node : driver.shell.file()->document()->root().children) {
            if (node->get("id").starts_with(id)) return *node;
        }
        throw std::runtime_error(fmt::format("there is no '{}'", id));
    }

    glm::vec3 vectorAt(std::string_view id, const char* attribute = "position") const {
        return leveledit::vectorOf(element(id), attribute).value();
    }

    void awaitBake() {
        driver.await([&] { return driver.shows("checked"); });
    }

    ScratchFolder folder;
    Driver driver;
};

} // namespace

TEST_CASE_METHOD(
    EditedLevel,
    "a prefab dragged from the palette lands on the ground, and gizmos move, turn and scale it") {
    const std::string original = driver.bytes();
    driver.drag("prefab lamp",
                driver.middleOf("viewport") + glm::vec2(0, -60) - driver.middleOf("prefab lamp"));
    const glm::vec3 landed = vectorAt("lamp_");
    CHECK((std::abs(landed.x) < 0.2F && landed.y == 0 && landed.z < -5));
    driver.click("Snap");
    driver.drag("move X", {37, 9});
    CHECK((vectorAt("lamp_").x > 2 && std::fmod(vectorAt("lamp_").x, 0.5F) == 0 &&
           vectorAt("lamp_").z == landed.z));
    driver.press('E');
    driver.drag("turn Y", {40, 25});
    CHECK((vectorAt("lamp_", "rotation").y != 0 && std::fmod(vectorAt("lamp_", "rotation").y, 15.0F) == 0));
    driver.press('R');
    driver.enter("change by", "1 2 3");
    CHECK(element("lamp_").get("scale") == "1 2 3");
    for (int step = 0; step < 4; ++step) driver.press('Z', kUiControl);
    CHECK(driver.bytes() == original);
}

TEST_CASE_METHOD(EditedLevel, "a box selects all but what is locked, and a handle sizes a trigger") {
    driver.click("lock door");
    driver.drag("viewport", {260, 50}, {-130, -25});
    driver.press(kUiDelete);
    CHECK_THAT(driver.bytes(), !Contains("\"lever\"") && !Contains("\"start\"") && Contains("\"door\"") &&
                                   Contains("\"ann\""));
    driver.click("zone");
    driver.press('F');
    driver.drag("size +X", {30, 0});
    const float width = leveledit::vectorOf(*element("zone").children.at(0), "value")->x;
    CHECK(width > 2.2F);
    CHECK(vectorAt("zone").x - width / 2 == Approx(-1).margin(0.01));
}

TEST_CASE_METHOD(EditedLevel, "a lever is wired to a door by a click, and deleting the door says so") {
    driver.click("lever");
    driver.click("onPull pick");
    driver.click("door");
    CHECK(element("lever").children.at(0)->get("value") == "door:run");
    CHECK(element("door").children.at(0)->get("field") == "runWhile");
    driver.click("door");
    driver.press(kUiDelete);
    CHECK(element("lever").children.size() == 1);
    driver.click("Delete");
    CHECK(element("lever").children.empty());
}

TEST_CASE_METHOD(EditedLevel, "a patrol is drawn, closed, given a point and a wait, and assigned") {
    driver.press('P');
    for (const glm::vec2 offset : {glm::vec2(-120, 40), {120, 40}, {0, 130}})
        driver.click("viewport", 0, offset);
    driver.click("point 1");
    CHECK(element("patrol_").get("kind") == "cycle");
    driver.drag("gap 1", {0, -10});
    driver.enter("wait", "4");
    REQUIRE(element("patrol_").children.size() == 4);
    CHECK(element("patrol_").children[1]->get("wait") == "4");
    driver.click("Assign");
    driver.click("ann");
    CHECK(element("ann").children.at(0)->get("value") == element("patrol_").get("id"));
    awaitBake();
    CHECK(driver.shell.editor()->problems.empty());
    driver.ui.isShown = true;
    for (const char* control : {"Sight", "Unseen", "Navmesh", "time", "Both"}) driver.click(control);
    CHECK(driver.shows("view from above"));
}

TEST_CASE("a clip chosen as a point's action gets a wait of its length, unless the point has one") {
    EditedLevel edited(
        R"(<prefab name="post"><entity id="man" class="Sentry"><set field="model" value="ranger.fbx"/></entity></prefab>
  <entity id="post" prefab="post"><override entity="man"><set field="path" value="beat"/></override></entity>
  <path id="beat" kind="pace"><point position="-9 0 5"/><point position="9 0 5" wait="7"/></path>
)",
        {"ranger.fbx", "ranger.fbx.xml"});
    Driver& driver = edited.driver;
    driver.click("beat");
    for (const char* point : {"point 1", "point 2"}) {
        driver.click(point);
        driver.enter("action", "cheer");
    }
    const std::vector<XmlNode::Ptr>& points = edited.element("beat").children;
    CHECK(points.at(0)->get("wait") == "1.1");
    CHECK(points.at(1)->get("wait") == "7");
}

TEST_CASE("dragging a point of a prefab's path changes the prefab, and Escape calls that off") {
    EditedLevel edited(
        R"(<prefab name="watch"><path id="beat" kind="pace" ground="true"><point position="0 0 9"/><point position="0 1 -9"/></path></prefab>
  <entity id="north" prefab="watch" position="2 0 0" rotation="0 90 0"/>
)");
    Driver& driver = edited.driver;
    const std::string original = driver.bytes();
    driver.click("north");
    const glm::vec2 from = driver.middleOf("north/beat point 2");
    driver.drag("north/beat point 2", {-20, 50});
    CHECK(glm::distance(driver.middleOf("north/beat point 2"), from + glm::vec2(-20, 50)) < 1);
    CHECK(edited.vectorAt("north") == Near({2, 0, 0}));
    driver.press('Z', kUiControl);
    CHECK(driver.bytes() == original);

    driver.pointAt("north/beat point 2");
    driver.ui.events.push_back({UiEvent::Kind::Button, 0, true});
    driver.settle();
    driver.pointAt("north/beat point 2", {-20, 50});
    driver.press(kUiEscape);
    driver.ui.events.push_back({UiEvent::Kind::Button, 0, false});
    driver.settle();
    CHECK(driver.bytes() == original);
}

TEST_CASE_METHOD(EditedLevel, "the row that is dragged gets the parent, whatever was selected") {
    driver.click("ann");
    driver.drag("zone", driver.middleOf("door") - driver.middleOf("zone"));
    CHECK(element("zone").get("parent") == "door");
    CHECK(vectorAt("zone") == Near({-8, 1, 12}));
    CHECK(!element("ann").find("parent"));
}

TEST_CASE_METHOD(EditedLevel,
                 "a level's first room holds all its entities, and a new trigger stands on the ground") {
    driver.enter("Search the palette", "trigger");
    driver.drag("class Trigger", driver.middleOf("viewport") - driver.middleOf("class Trigger"));
    CHECK(vectorAt("trigger_").y == Approx(0.8));
    driver.click("Level");
    driver.click("Add a room");
    CHECK_THAT(driver.bytes(), Contains("<room "));
    awaitBake();
    CHECK(driver.shell.editor()->problems.empty());
}

TEST_CASE_METHOD(EditedLevel, "a part of a prefab has an override only while it differs") {
    driver.drag("prefab lamp", driver.middleOf("viewport") - driver.middleOf("prefab lamp"));
    const std::string plain = driver.bytes();
    driver.click("open " + element("lamp_").get("id"));
    // This hides the field that has the same name as the part.
    driver.enter("Search the fields", "intensity");
    driver.click("glow");
    driver.setField("intensity", "3");
    CHECK_THAT(driver.bytes(), Contains(R"(<override entity="glow">)"));
    driver.click("intensity reset");
    CHECK(driver.bytes() == plain);
}

TEST_CASE_METHOD(EditedLevel,
                 "a search finds a prefab's part, which can be deleted and replaced by another") {
    driver.drag("prefab lamp", driver.middleOf("viewport") - driver.middleOf("prefab lamp"));
    const std::string lamp = element("lamp_").get("id");
    driver.click("door");
    driver.click("Arrange");
    driver.click("Add to a prefab");
    driver.click(lamp);
    CHECK_THAT(driver.bytes(), !Contains("door"));
    driver.enter("Search the level", "light");
    CHECK(!driver.shows(lamp + "/door"));
    driver.click(lamp + "/glow");
    driver.press(kUiDelete);
    driver.click("Remove");
    driver.press('S', kUiControl);
    CHECK_THAT(folder.read("kit/prefabs.xml"), Contains(R"(<entity id="door")") && !Contains("glow"));
}

TEST_CASE("what is missing or unknown stays in the file, is listed as a problem, and a click goes there") {
    EditedLevel level(
        R"(  <entity id="odd" class="Dragon" position="1 0 0" wings='2'><set field="fire" value="hot"/><future/></entity>
  <entity id="lost" class="Entity"><set field="model" value="gone.fbx"/></entity>
  <entity id="stray" prefab="nowhere" parent="stray"/>
  <path id="blank" kind="sideways"/>
  <room name="cell" min="-9 -9 -9" max="9 9 9" budget="0.1 KB"/>
)");
    Driver& driver = level.driver;
    std::string expected = driver.bytes();
    level.awaitBake();
    driver.click("Rooms");
    CHECK(driver.shows("cell is over budget"));
    driver.click("Problems");
    Diagnostic problem = *std::ranges::find_if(driver.shell.editor()->problems, [](const Diagnostic& one) {
        return one.message.find("Dragon") != std::string::npos;
    });
    problem.place.file = "level.xml";
    driver.click(problem.toString());
    driver.enter("change by", "2 0 0");
    for (const char* row : {"lost", "stray", "blank"}) driver.click(row);
    driver.press('S', kUiControl);
    CHECK(level.folder.read("level.xml") == expected.replace(expected.find("1 0 0"), 5, "3 0 0"));
}

TEST_CASE_METHOD(EditedLevel,
                 "unsaved edits are played from the pointer, and what is moved in a pause can be undone") {
    folder.write("broken.lua", "function onStart() error('no luck') end");
    driver.click("lever");
    driver.setField("script", "broken.lua");
    const std::string edited = driver.bytes();
    driver.click("viewport", 0, {0, 70});
    driver.press(kUiF1 + 4);
    driver.await([&] { return driver.shows("Pause"); });
    driver.await([&] { return !driver.shell.editor()->problems.empty(); });
    CHECK_THAT(driver.shell.editor()->problems[0].toString(),
               Contains("broken.lua:1") && Contains("no luck"));
    driver.press(kUiF1 + 5);
    const auto place = driver.ui.places.lower_bound("position: ");
    REQUIRE(place->first.starts_with("position: "));
    CHECK(leveledit::parseVector(place->first.substr(10)).value().z > 5);
    driver.click("lever");
    CHECK(driver.shows("script: broken.lua"));
    driver.click("ann");
    CHECK(driver.shows("live ann"));
    driver.click("In the level");
    driver.setField("sightRange", "33");
    driver.click("Live");
    CHECK(driver.bytes() != edited);
    driver.press(kUiF1 + 4);
    const bool keeps = GENERATE(false, true);
    driver.click(keeps ? "Keep them" : "Undo them");
    CHECK((driver.bytes() == edited) != keeps);
}

TEST_CASE("a large level begins on a draft, and goes on as if it had begun whole") {
    EditedLevel edited(largeLevel());
    Driver& driver = edited.driver;
    edited.folder.write("far.lua",
                        "function onStart(self) self.tags = world.find('far8').id .. world.time() * 60 end");
    edited.awaitBake();
    driver.click("lever");
    driver.setField("script", "far.lua");
    driver.press(kUiF1 + 4);
    CHECK(driver.shows("Pause"));
    driver.await([&] { return driver.shows("tags: far81.0"); });
    CHECK(!driver.shows("draft"));
    CHECK(driver.shell.editor()->problems.empty());
}

TEST_CASE_METHOD(EditedLevel, "after random clicks, drags and keys, undoing all gives the original level") {
    const std::string original = driver.bytes();
    const std::set<std::string> shunned{"File", "Edit", "Import…", "Include classes or prefabs…", "▶ Play"};
    constexpr int kKeys[] = {'W', 'E', 'R',       'P',      'P',       'T',    'F',    'B',
                             'H', 'U', kUiDelete, kUiEnter, kUiEscape, kUiEnd, kUiLeft};
    Random random{GENERATE(1U, 2U)};
    const auto anyOffset = [&] { return glm::vec2(random.between(-150, 150), random.between(-150, 150)); };
    for (int step = 0; step < 400; ++step) {
        const std::string control =
            std::next(driver.ui.places.begin(), ptrdiff_t(random.below(driver.ui.places.size())))->first;
        const std::string view = driver.shows("viewport") ? "viewport" : "view from above";
        if (shunned.contains(control) || control.ends_with("splitter")) continue;
        switch (random.below(8)) {
            case 0: driver.press(kKeys[random.below(std::size(kKeys))]); break;
            case 1: driver.press("ACDGPVXYZ"[random.below(9)], kUiControl); break;
            case 2:
                driver.drag(control, driver.middleOf(view) + anyOffset() - driver.middleOf(control));
                break;
            case 3: driver.drag(view, anyOffset(), anyOffset()); break;
            case 4: driver.click(view, 0, anyOffset()); break;
            default: driver.click(control);
        }
        if (ImGui::GetIO().WantTextInput) driver.type("7");
        if (ImGui::GetIO().WantTextInput || driver.shows("Cancel")) driver.press(kUiEnter);
        if (driver.shows("Cancel")) driver.press(kUiEscape);
    }
    Document& document = *driver.shell.file()->document();
    int steps = 0;
    for (; document.undoName() != nullptr; ++steps, driver.drawFrame()) document.undo();
    CHECK(steps > 10);
    CHECK(driver.bytes() == original);
}

TEST_CASE("in a real window, a sculpted level comes back after a kill") {
    const ScratchFolder folder;
    writeLevelProject(folder, kYard);
    folder.write("session", R"(set -e
        export XDG_STATE_HOME=$PWD/.state XDG_CONFIG_HOME=$PWD/.config
        await() { for n in $(seq 600); do eval "$1" >/dev/null 2>&1 && return; sleep 0.1; done; exit 1; }
        titled() { await "xdotool search --name '$1' windowfocus"; }
        leveledit level.xml &
        titled level.xml
        xdotool key t search --name level.xml mousemove --window %1 500 300 click 1
        await 'grep -rq ground.png .state'
        kill -9 $!
        wait $! || true
        cp ground.png .flat
        leveledit &
        titled leveledit
        await "xdotool key Return search --name level.xml"
        xdotool key ctrl+s
        await '! cmp ground.png .flat'
        xdotool key ctrl+q
        wait $!)");
    const CommandResult result = folder.runOnDisplay("session");
    INFO(result.err);
    CHECK(result.exitCode == 0);
    const auto map = leveledit::TerrainMap::read(leveledit::MapKind::Heights, folder / "ground.png", {});
    CHECK(std::ranges::max(map.samples) > 16050);
}

} // namespace kiln::test
