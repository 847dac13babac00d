#include "runtime/assets/asset_file.h"
#include "runtime/core/staged_file.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"

namespace kiln::test {

TEST_CASE("opening reads only the table, and first use checks the checksum") {
    const ScratchFolder folder;
    std::string bytes(asText(Baked(modelOf(makeTorus(8))).bytes));
    Result<AssetFile> whole = AssetFile::open(folder.write("whole", bytes));
    REQUIRE(whole);
    const Bytes vertices = whole->model()->vertexBytes;
    CHECK(vertices.data() > whole->chunks().bytes().data());
    CHECK(&vertices.back() <= &whole->chunks().bytes().back());

    bytes.back() ^= 1;
    Result<AssetFile> damaged = AssetFile::open(folder.write("damaged", bytes));
    REQUIRE(damaged);
    CHECK_THAT(damaged->model().error().message, Contains("checksum"));
}

TEST_CASE("what is not an ordinary file is refused without waiting") {
    const ScratchFolder folder;
    folder.run("mkfifo pipe; touch empty");
    CHECK_THAT(AssetFile::open(folder / "pipe").error().message, Contains("pipe"));
    CHECK_THAT(AssetFile::open(folder / ".").error().message, Contains("folder"));
    CHECK_THAT(AssetFile::open(folder / "empty").error().message, Contains("empty"));
    CHECK_THAT(AssetFile::open(folder / "absent").error().message, Contains("no such file"));
}

TEST_CASE("a staged file changes nothing until it is committed") {
    const ScratchFolder folder;
    folder.write("out/real", "old");
    folder.run("ln -s real out/link; chmod 640 out/real");
    REQUIRE(StagedFile::write(folder / "out/link", asBytes("abandoned")));
    CHECK(folder.read("out/real") == "old");
    REQUIRE(writeFileAtomically(folder / "out/link", asBytes("new")));
    CHECK(folder.read("out/real") == "new");
    CHECK(folder.run("ls -A out; stat -c '%F %a' out/link out/real").out ==
          "link\nreal\nsymbolic link 777\nregular file 640\n");
}

} // namespace kiln::test
