#include "tests/bake/project_folder.h"

namespace kiln::test {
namespace {

void requireSuccess(const ScratchFolder& folder, const std::string& command, const std::string& expected) {
    const CommandResult result = folder.run("export KILN_CACHE=$PWD/cache; " + command);
    INFO(result.out << result.err);
    REQUIRE(result.exitCode == 0);
    CHECK_THAT(result.out, Contains(expected));
}

} // namespace

TEST_CASE("a bundle starts from anywhere, with its own libraries and no arguments") {
    const ProjectFolder folder;
    folder.write("game/project.xml", R"(<project name="Huts &amp; Wells!"/>)");
    folder.write("game/ui.xml", R"(<ui>
        <font name="regular" file="/usr/share/fonts/truetype/klaudia-berenika/Berenika-Bold.ttf"/></ui>)");
    folder.level(R"(<settings><set field="ui" value="ui.xml"/></settings>)");
    requireSuccess(folder,
                   "kiln-bake game --bundle out && mv out 'moved é' && cd / && \"$OLDPWD\"/moved*/huts-wells "
                   "--headless --screenshot \"$OLDPWD\"/a.png",
                   "Players start out/huts-wells");
    CHECK(folder.has("a.png"));
    requireSuccess(folder, "ldd moved*/huts-wells | grep glfw", "moved é/lib/libglfw");
    CHECK_THAT(folder.read("moved é/licences.txt"),
               Contains("lib/libglfw") && Contains("DejaVu") && Contains("==== Berenika-Bold.ttf"));
    CHECK_THAT(folder.run("ls -A moved* moved*/lib").out,
               !Contains("libc.so") && !Contains("libEGL") && !Contains(".kiln"));
}

// An instrumented library cannot be linked into a plain program.
#ifndef KILN_INSTRUMENTED

TEST_CASE("the Debian package makes, bakes and shows a project, and serves find_package") {
    const ScratchFolder folder;
    requireSuccess(folder,
                   "cpack --config " KILN_BUILD_DIR
                   "/CPackConfig.cmake -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd -B . && dpkg -x kiln_*.deb root "
                   "&& dpkg -f kiln_*.deb Depends",
                   "libassimp5");
    const std::string installed = "export PATH=$PWD/root/usr/bin:/usr/bin:/bin; ";
    requireSuccess(
        folder,
        installed +
            "cp -r root/usr/share/doc/kiln/examples/animate . && kiln-bake --new animate/game && "
            "cmake -S animate -B build -G Ninja -DCMAKE_PREFIX_PATH=$PWD/root/usr && cmake --build build && "
            "kiln-play build/game.kpack --headless --size 64x64 --screenshot a.png && build/animate "
            "build/game.kpack models/ranger.fbx walk head",
        "0.4 s: ");
    CHECK_THAT(folder.run("ldd build/animate").out,
               Contains("xxhash") && !Contains("GL") && !Contains("opus"));
    requireSuccess(folder, "zcat root/usr/share/man/man1/kiln-bake.1.gz", "\\-\\-shard");
    const std::string complete =
        "bash -c 'source root/usr/share/bash-completion/completions/textureconv; _textureconv textureconv "
        "{}; echo ${{COMPREPLY[*]}}'";
    requireSuccess(folder, fmt::format(fmt::runtime(complete), "--fl a.png"), "--flip-green\n");
    requireSuccess(folder, fmt::format(fmt::runtime(complete), "n --usage"), "normal\n");
}

TEST_CASE("FetchContent from a git URL gives the runtime's targets and kiln_bake()") {
    const ScratchFolder folder;
    // Building the converters again would take minutes, so this uses the kiln-bake on PATH.
    requireSuccess(
        folder,
        "mkdir kiln && cp -r " KILN_SOURCE_DIR "/examples/animate . && (cd " KILN_SOURCE_DIR
        " && cp -r CMakeLists.txt cmake formats runtime $OLDPWD/kiln) && "
        "git -C kiln init -qb main && git -C kiln add . && git -C kiln -c user.name=test -c "
        "user.email=test@localhost commit -qm Kiln && "
        "kiln-bake --new animate/game && cmake -S animate -B build -DKILN_GIT_URL=file://$PWD/kiln "
        "-DKILN_TOOLS=OFF -DKILN_PLAYER=OFF -DKILN_GAME=OFF -DCMAKE_BUILD_TYPE=None && "
        "cmake --build build -j 2 && build/animate build/game.kpack models/ranger.fbx walk head",
        "0.4 s: ");
}

#endif

} // namespace kiln::test
