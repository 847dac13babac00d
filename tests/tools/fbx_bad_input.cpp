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
    // These zeros deflate to a 229th, so the limit lies at 119 MB.
    for (const size_t count : {14'400'000, 15'300'000}) {
        FbxScene bomb;
        bomb.addMesh(bomb.addNode("bomb"), Doubles(count));
        CHECK((importFailure(bomb.write(FbxEncoding::Deflated)).find("cannot really hold") !=
               std::string::npos) == (count > 15'000'000));
    }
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

TEST_CASE("broken punctuation in text is named with its line") {
    using namespace std::literals;
    const auto [ending, message] =
        GENERATE(table<std::string, std::string>({{"}\n", "closes nothing"},
                                                  {"{\n", "a '{' has no name"},
                                                  {",  : 1\n", "a colon has no name"},
                                                  {"A: \0\n"s, "zero byte"}}));
    const std::string whole = squareScene().write();
    CHECK_THAT(
        importFailure(whole + ending),
        Contains(message) && Catch::StartsWith(fmt::format("{}:", std::ranges::count(whole, '\n') + 1)));
}

TEST_CASE("numbers beyond a double, and Windows' words for them, are not taken for others") {
    const auto firstCoordinate = [](const std::string& number) {
        Diagnostics diagnostics;
        const std::string file = replaced(squareScene().write(), "a: 0,", "a: " + number + ",");
        return importFbx(asBytes(file), "test.fbx", diagnostics).meshes.at(0).points[0].x;
    };
    CHECK(firstCoordinate("1e-999") == 0);
    CHECK(firstCoordinate("1E-999") == 0);
    CHECK(std::isinf(firstCoordinate("1e999")));
    CHECK(std::isnan(firstCoordinate("-1.#IND")));
    CHECK(firstCoordinate("100000000000000000000") == 1e20F);
    CHECK_THROWS_WITH(firstCoordinate("+"), Contains("cannot be read"));
    CHECK_THROWS_WITH(firstCoordinate("\"one\""), Contains("other than a number"));
}

TEST_CASE("a file from the future, and axes or a unit that make no sense, are reported") {
    CHECK_THAT(importFailure(squareScene(9000).write()), Contains("too new"));
    FbxScene crossed = squareScene();
    crossed.set(crossed.root["GlobalSettings"], "UpAxis", {GENERATE(-1, 0, 7)});
    CHECK(crossed.import().nodes[0].local.rotation == glm::quat(1, 0, 0, 0));
    CHECK_THAT(messagesOf(crossed.diagnostics), Contains("axes contradict each other"));
    for (const double unit : {0.0, 1e20}) {
        FbxScene scene = squareScene();
        scene.root["GlobalSettings"]["Properties70"].children[0].values.back() = unit;
        CHECK_THAT(importFailure(scene.write()), Contains("its unit is"));
    }
}

TEST_CASE("curves whose lists differ in length are refused") {
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    const int64_t curve =
        scene.animate(scene.addTake("take", 0, 1), node, "Lcl Translation", "X", {{0, 0}, {1, 1}});
    scene.record(curve)[GENERATE("KeyValueFloat", "KeyAttrRefCount", "KeyAttrDataFloat")].values = {Ints{}};
    CHECK_THAT(importFailure(scene.write(FbxEncoding::Binary)), Contains("do not match in number"));
}

TEST_CASE("NaN is blamed on the object that has it, and not on its children") {
    FbxScene scene;
    scene.addNode("child", {},
                  scene.addNode("parent", {{"Lcl Translation", {1e30, 0, 0}}}, scene.addNode("root")));
    const int64_t shifted = scene.addNode("shifted", {{"GeometricTranslation", {1e30, 0, 0}}});
    scene.addMesh(shifted);
    scene.connect(scene.add("Material", "glare", "", {{"EmissiveColor", {1e30, 0, 0}}}), shifted);
    CHECK_THROWS_AS(scene.import(), ErrorsReported);
    CHECK_THAT(messagesOf(scene.diagnostics), Contains("'parent' has a value") &&
                                                  Contains("'shifted' has a value") &&
                                                  Contains("'glare' has a value") && !Contains("'child'"));
}

} // namespace kiln::test
