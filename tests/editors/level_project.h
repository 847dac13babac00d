#pragma once

#include "tests/support/scratch_folder.h"
#include "tools/common/encoding.h"
#include "tools/leveledit/model/live_bake.h"

namespace kiln::test {

/// A small project: level ground of 64 m a side around the origin, a few classes, and prefabs in another
/// folder.
inline void writeLevelProject(const ScratchFolder& folder, std::string_view content) {
    folder.write("project.xml", R"(<project name="Test"/>)");
    folder.write(
        "box.obj",
        "v -.5 0 -.5\nv .5 0 -.5\nv .5 0 .5\nv -.5 0 .5\nv -.5 2 -.5\nv .5 2 -.5\nv .5 2 .5\nv -.5 2 .5\n"
        "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n");
    folder.write("classes.xml", R"(<classes>
  <class name="Box"><set field="model" value="box.obj"/></class>
  <class name="Lever" base="Box"><field name="onPull" type="mailbox"/><field name="friends" type="list" of="entity"/></class>
  <class name="Sentry" base="Agent"><set field="model" value="box.obj"/><set field="sightRange" value="10"/></class>
</classes>)");
    folder.write("kit/prefabs.xml", R"(<prefabs>
  <include file="../classes.xml"/>
  <!-- Kept. -->
  <prefab name="lamp" class="Box" ground="true">
    <entity id="glow" class="Light" position="0 2 0"/>
  </prefab>
  <prefab name="yard" ground="true">
    <entity id="left" prefab="lamp" position="-2 0 0" rotation="0 30 0"/>
    <entity id="right" class="Box" parent="left" position="4 0 0" scale="0.5"/>
  </prefab>
  <prefab name="hero" class="Character" spawnable="true"><set field="model" value="../box.obj"/></prefab>
</prefabs>
)");
    folder.write("ground.png",
                 asText(leveledit::TerrainMap(leveledit::MapKind::Heights, {65, 65}, 16000).fileContent()));
    folder.write("level.xml", fmt::format(R"(<level>
  <include file="kit/prefabs.xml"/>
  <terrain heightmap="ground.png" spacing='1' height="131.07" position="-32 -32 -32">
    <layer color="#446622"/>
  </terrain>
{}</level>
)",
                                          content));
}

/// Content for it: a start and a lever, a "clock" that is always on, and thousands of boxes far away.
inline std::string largeLevel() {
    std::string content = R"(<entity id="start" class="SpawnPoint"><set field="prefab" value="hero"/></entity>
        <entity id="lever" class="Lever" position="-8 0 0"/>
        <entity id="clock" class="Box" position="-900 0 0"><set field="alwaysOn" value="true"/></entity>)";
    for (int box = 0; box < 2500; ++box)
        content += fmt::format(R"(<entity id="far{}" class="Box" position="{} 0 0"/>)", box, 1000 + 10 * box);
    return content;
}

/// A level as the editor holds it, with no window.
struct OpenLevel {
    explicit OpenLevel(const std::filesystem::path& path,
                       std::unique_ptr<Companions> files = std::make_unique<leveledit::LevelFiles>())
        : file(path, "leveledit", std::move(files)) {}

    leveledit::Thing operator[](std::string_view id) const { return scene.find(id).value(); }
    std::string bytes() const { return scene.document.tree().bytes(); }
    std::string valueOf(std::string_view id, std::string_view field) const {
        return scene.value((*this)[id], field).value().text;
    }

    /// The validator's, a line each.
    std::string problems() {
        std::string lines;
        for (const Diagnostic& problem : bake.finish()->problems) lines += problem.toString() + "\n";
        return lines;
    }

    OpenFile file;
    leveledit::Scene scene{file};
    leveledit::LiveBake bake{scene};
};

} // namespace kiln::test
