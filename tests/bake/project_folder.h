#pragma once

#include <sstream>

#include "runtime/assets/pack.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/asset_collector.h"
#include "tools/common/converter_program.h"
#include "tools/common/text.h"

namespace kiln::test {

using Names = std::set<std::string>;

/// A small project in "game": a level with two rooms, and two models with a texture each.
struct ProjectFolder : ScratchFolder {
    ProjectFolder() {
        for (const std::string name : {"hut", "well"}) {
            model(name, 1);
            image("models/" + name + ".png", name == "hut" ? 10 : 20);
        }
        level(R"(<room name="west" min="-9 -9 -9" max="0 9 9"/><room name="east" min="0 -9 -9" max="9 9 9"/>
                 <entity id="a" class="Entity" position="5 0 0"><set field="model" value="models/hut.obj"/></entity>
                 <entity id="b" class="Entity" position="-5 0 0"><set field="model" value="models/well.obj"/></entity>)");
    }

    void image(const std::string& name, int shade, int size = 8) const {
        write("game/" + name, asText(encodePng(Image(size, size, Pixel(shade, shade / 2, 7, 255)))));
    }
    void model(const std::string& name, double height) const {
        write("game/models/" + name + ".mtl", "newmtl paint\nmap_Kd " + name + ".png\n");
        write("game/models/" + name + ".obj", fmt::format("mtllib {}.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv "
                                                          "0 {} 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n",
                                                          name, height));
    }
    void level(const std::string& content) const {
        write("game/level1.xml", "<level>\n" + content + "\n</level>\n");
    }

    CommandResult bake(const std::string& options = "") const {
        return run("kiln-bake game -o game.kpack --cache cache " + options);
    }

    /// Bakes, and returns the sources of what was converted.
    Names converted(const std::string& options = "") const {
        const CommandResult result = bake("--explain " + options);
        INFO(result.err);
        REQUIRE(result.exitCode == 0);
        Names names;
        std::istringstream lines(result.out);
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("converted ")) continue;
            const std::string rest = line.substr(line.find(' ', 10) + 1);
            names.insert(rest.substr(0, std::min(rest.find(": "), rest.find("//"))));
        }
        return names;
    }

    /// Nothing if a bake with an empty cache fails.
    std::optional<std::string> cleanPack() const {
        const int exitCode =
            run("rm -rf clean clean.kpack; kiln-bake game -o clean.kpack --cache clean -q").exitCode;
        return exitCode == 0 ? std::optional(read("clean.kpack")) : std::nullopt;
    }
    bool packIsClean() const { return read("game.kpack") == cleanPack(); }

    std::vector<std::string> packedNames() const {
        const Pack pack = orThrow(Pack::open(*this / "game.kpack"), "game.kpack");
        std::vector<std::string> names;
        for (const AssetEntry& asset : pack.view().assets)
            names.emplace_back(sourceOfAsset(pack.view().text(asset.name)));
        return names;
    }
};

} // namespace kiln::test
