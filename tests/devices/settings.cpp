#include "tests/devices/baked_input.h"
#include "tests/support/scratch_folder.h"

namespace kiln::test {

TEST_CASE("bindings and numbers come back from the settings file") {
    const ScratchFolder folder;
    const BakedInput input;
    const std::string oddName = "volume.a = b\n#100% é ";
    {
        Settings settings(folder / "new/folder/settings.txt");
        REQUIRE(settings.load());
        Controls controls(input);
        REQUIRE(controls.rebind(0, "move.up", "Z"));
        REQUIRE(controls.rebind(3, "jump", "Pad-Y"));
        controls.lookPreferences(1) = {1.3F, true};
        controls.store(settings);
        settings.setNumber("volume.music", 0.8);
        settings.setNumber(oddName, 1.0 / 3);
        settings.setNumber("broken", NAN);
        REQUIRE(settings.save());
    }
    CHECK_THAT(
        folder.read("new/folder/settings.txt"),
        Contains("look.2.sensitivity = 1.3\n") &&
            Catch::EndsWith("volume.music = 0.8\nbind.1.move.up.keyboard = Z\nbind.4.jump.pad = Pad-Y\n"));
    Settings settings(folder / "new/folder/settings.txt");
    REQUIRE(settings.load());
    Controls controls(input);
    controls.load(settings);
    CHECK(controls.prompt(0, hashName("move"), kUpward) == "Z");
    CHECK(controlName(controls.bindings().first({3, kJumpAction, kPositive, InputDevice::Pad})) == "Pad-Y");
    CHECK((controls.lookPreferences(1).sensitivity == 1.3F && controls.lookPreferences(1).inverted));
    CHECK(settings.number(oddName, 0) == 1.0 / 3);
    CHECK(settings.number("broken", 7) == 7);
}

TEST_CASE("settings survive actions that are added, renamed or removed") {
    const ScratchFolder folder;
    Settings settings(folder.write("s.txt",
                                   "\xef\xbb\xbf# mine\r\n bind.1.hit.keyboard=f  g # two\r\n\r\n"
                                   "bind.1.gone.pad = Pad-X\r\nbind.1.jump.keyboard = none"));
    REQUIRE(settings.load());
    const BakedInput input;
    Controls controls(input);
    controls.load(settings);
    tap(controls, 'G');
    CHECK(stepsOf(controls, kSlash, 2) == "X-");
    CHECK(controls.prompt(0, hashName("jump")) == "Pad-A");
    CHECK(controls.prompt(0, hashName("zoom")) == "Wheel-Up");
    controls.store(settings);
    REQUIRE(settings.save());
    CHECK_THAT(folder.read("s.txt"),
               !Contains(".hit.") && Catch::EndsWith("bind.1.gone.pad = Pad-X\nbind.1.jump.keyboard = none\n"
                                                     "bind.1.slash.keyboard = F G\n"));
}

TEST_CASE("a damaged settings file gives a message, and is kept") {
    const std::string line =
        GENERATE(as<std::string>(), "volume.voice = 0,5", "volume.voice = nan", "volume.vo",
                 "bind.1.jump.pad = Pad-Q", "= 1", "a%zz = 1", std::string(9, '\0'));
    const ScratchFolder folder;
    const std::string content = "volume.music = 0.5\n" + line + "\nvolume.effects = 0.25\n";
    folder.write("s.txt.damaged", "older");
    Settings settings(folder.write("s.txt", content));
    const Status loaded = settings.load();
    REQUIRE(!loaded);
    CHECK_THAT(loaded.error().message, Contains("s.txt:2: ") && Contains("; "));
    CHECK(folder.read("s.txt") == content);
    REQUIRE(settings.save());
    REQUIRE(settings.save());
    CHECK(folder.read("s.txt") == "volume.effects = 0.25\nvolume.music = 0.5\n");
    CHECK(folder.read("s.txt.damaged") == "older");
    CHECK(folder.read("s.txt.damaged2") == content);
    CHECK(!folder.has("s.txt.damaged3"));
}

TEST_CASE("settings that cannot be read or written say so") {
    const ScratchFolder folder;
    folder.write("folder/file", "mine");
    Settings onFolder(folder / "folder");
    CHECK_THAT(onFolder.load().error().message, Contains("folder: it is a folder"));
    CHECK(!onFolder.save());
    CHECK_THAT(Settings(folder / "folder/file/s.txt").save().error().message, Contains("s.txt: "));
    CHECK(folder.read("folder/file") == "mine");
}

TEST_CASE("settings read alike with any line end") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const ScratchFolder folder;
    Settings settings(folder.write("s.txt", "# mine" + end + "rumble = 0.5" + end + "quality = 2"));
    REQUIRE(settings.load());
    CHECK((settings.number("rumble", 0) == 0.5 && settings.number("quality", 0) == 2));
}

} // namespace kiln::test
