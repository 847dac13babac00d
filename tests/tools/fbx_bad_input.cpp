#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"
#include "tools/common/text.h"
#include "tools/modelconv/fbx/fbx_importer.h"

namespace kiln::test {
namespace {

/// Empty if the file imports.
std::string importFailure(std::string_view file) {
    Diagnostics diagnostics;
    try {
        importFbx(asBytes(file), "test.fbx", diagnostics);
    } catch (const InputError& error) {
        return fmt::format("{}: {}", error.place.line, error.what());
    }
    return {};
}

FbxScene squareScene(int version = 7400) {
    FbxScene scene(version);
    scene.addMesh(scene.addNode("square"));
    return scene;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

TEST_CASE("an old file says how to re-export it") {
    CHECK_THAT(importFailure(squareScene(5800).write(GENERATE(FbxEncoding::Ascii, FbxEncoding::Binary))),
               Contains("too old") && Contains("re-export"));
}

TEST_CASE("every truncation of a file is refused") {
    const std::string whole =
        squareScene().write(GENERATE(FbxEncoding::Ascii, FbxEncoding::Binary, FbxEncoding::Deflated));
    REQUIRE(importFailure(whole).empty());
    for (size_t size = 0; size < trim(whole).size(); ++size) {
        INFO(size << " of " << whole.size());
        REQUIRE(!importFailure(whole.substr(0, size)).empty());
    }
}

TEST_CASE("text is read as editors save it") {
    const std::string plain = squareScene().write();
    std::string wide = "\xff\xfe";
    for (const char letter : plain)
        wide += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, 0};
    for (const std::string& saved : {wide, "\xef\xbb\xbf\n\n" + plain,
                                     replaced(plain, "a: 0,0,0,", "a: 0, ; a comment: {\n+0,\n-0.0e0,")}) {
        Diagnostics diagnostics;
        CHECK(importFbx(asBytes(saved), "test.fbx", diagnostics).meshes.at(0).points.at(2) ==
              glm::vec3(1, 1, 0));
    }
}

TEST_CASE("indices written as decimals read as whole numbers, negative ones too") {
    const std::string decimals = replaced(squareScene().write(), "-4", "-4.0");
    Diagnostics diagnostics;
    CHECK(importFbx(asBytes(decimals), "test.fbx", diagnostics).meshes.at(0).cornerPoints ==
          std::vector<uint32_t>{0, 1, 2, 3});
}

TEST_CASE("cycles and deep nesting are refused") {
    FbxScene cycle;
    const int64_t egg = cycle.add("Model", "egg", "Null");
    cycle.connect(egg, cycle.addNode("hen", {}, egg));
    CHECK_THAT(importFailure(cycle.write()), Contains("cycle"));

    FbxScene chain;
    for (int64_t parent = 0; parent < 5000;) parent = chain.addNode("link", {}, parent);
    CHECK_THAT(importFailure(chain.write()), Contains("4,096 objects deep"));

    FbxScene nested;
    FbxRecord* record = &nested.root;
    for (int depth = 0; depth < 200; ++depth) record = &record->add("Deeper");
    CHECK_THAT(importFailure(nested.write(GENERATE(FbxEncoding::Ascii, FbxEncoding::Binary))),
               Contains("nested over 64"));
}

TEST_CASE("absurd counts and compression bombs are refused before any allocation") {
    using namespace std::literals;
    CHECK_THAT(importFailure(replaced(squareScene().write(), "*12", "*999999999999")),
               Contains("claims 999999999999 numbers"));
    for (const FbxEncoding encoding : {FbxEncoding::Binary, FbxEncoding::Deflated}) {
        CHECK_THAT(
            importFailure(replaced(squareScene().write(encoding), "d\x0c\0\0\0"sv, "d\xf0\xff\xff\x7f")),
            Contains("cannot really hold"));
    }
    FbxScene bomb;
    bomb.addMesh(bomb.addNode("bomb"), Doubles(24'000'000));
    CHECK_THAT(importFailure(bomb.write(FbxEncoding::Deflated)), Contains("cannot really hold"));
}

TEST_CASE("NaN and stray indices name the mesh and the place") {
    FbxScene scene;
    scene.addMesh(scene.addNode("spiky"), {0, 0, 0, 1, std::nan(""), 0, 0, 1, 0}, {0, 1, ~2});
    scene.addMesh(scene.addNode("torn"), {0, 0, 0, 1, 0, 0, 0, 1, 0}, {0, 1, ~7});
    CHECK_THROWS_AS(scene.import(), ErrorsReported);
    CHECK_THAT(messagesOf(scene.diagnostics), Contains("test.fbx:15: error: in mesh 'spiky', vertex 1") &&
                                                  Contains("'torn', vertex index 7"));
    CHECK_THAT(importFailure(replaced(squareScene().write(), "a: 0,0,0", "a: 0,0x,0")),
               Contains("17: 'Vertices' has a value that cannot be read"));
}

} // namespace kiln::test
