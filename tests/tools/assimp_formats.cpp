#include "formats/vertex.h"
#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"
#include "tools/modelconv/convert_model.h"

namespace kiln::test {
namespace {

Baked convertFile(const std::string& path, const ModelOptions& options = {}) {
    Conversion conversion;
    return Baked(convertModel(path, options, conversion));
}

/// A triangle whose corners each have eight equal weights, on joints that share a name, and one keyed joint.
std::string writeGltf(const ScratchFolder& folder, const std::string& interpolation) {
    const std::vector<float> floats{
        0, 0, 0, 1, 0, 0, 0, 1, 0, .125, .125, .125, .125, .125, .125, .125, .125, .125, .125, .125, .125,
        0, 1, 0, 0, 0, 0, 0, 8, 0, 0,    16,   0,    0,    0,    0,    0,    24,   0,    0,    0};
    const std::vector<uint8_t> joints{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 4, 5, 6, 7, 4, 5, 6, 7};
    folder.write("data.bin", std::string(asText(std::as_bytes(std::span(floats)))) +
                                 std::string(joints.begin(), joints.end()));
    const bool cubic = interpolation == "CUBICSPLINE";
    return folder.write(
        "skin.gltf",
        fmt::format(
            R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0, 1, 2, 3, 4, 5, 6, 7, 8]}}],
      "nodes": [{0}, {0}, {0}, {0}, {0}, {0}, {0}, {0}, {{"mesh": 0, "skin": 0}}], "skins": [{{"joints": [0, 1, 2, 3, 4, 5, 6, 7]}}],
      "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "WEIGHTS_0": 1, "WEIGHTS_1": 1, "JOINTS_0": 2, "JOINTS_1": 3}}}}]}}],
      "animations": [{{"channels": [{{"sampler": 0, "target": {{"node": 7, "path": "translation"}}}}],
                       "samplers": [{{"input": 4, "output": 5, "interpolation": "{1}"}}]}}],
      "buffers": [{{"uri": "data.bin", "byteLength": 188}}], "bufferViews": [{{"buffer": 0, "byteLength": 188}}],
      "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}},
        {{"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC4", "count": 3}},
        {{"bufferView": 0, "byteOffset": 164, "componentType": 5121, "type": "VEC4", "count": 3}},
        {{"bufferView": 0, "byteOffset": 176, "componentType": 5121, "type": "VEC4", "count": 3}},
        {{"bufferView": 0, "byteOffset": 84, "componentType": 5126, "type": "SCALAR", "count": 2}},
        {{"bufferView": 0, "byteOffset": {2}, "componentType": 5126, "type": "VEC3", "count": {3}}}]}})",
            R"({"name": "joint"})", interpolation, cubic ? 92 : 104, cubic ? 6 : 2));
}

} // namespace

TEST_CASE("glTF keeps eight weights and each kind of key") {
    const ScratchFolder folder;
    const auto [interpolation, z] =
        GENERATE(table<std::string, float>({{"STEP", 1}, {"LINEAR", 1.25F}, {"CUBICSPLINE", 1.59375F}}));
    const Baked model = convertFile(writeGltf(folder, interpolation));
    CHECK((model.meshes[0].flags & kMeshEightWeights) != 0);
    CHECK(model.positions(0.25F)[0].z == Approx(z).margin(1e-3));
}

TEST_CASE("OBJ lines may be indented, and numbers need no leading zero") {
    const ScratchFolder folder;
    const Baked model = convertFile(folder.write("a.obj", "v -.5 0 .5\nv\t.25 0 .5\n v 0 .75 0\nf 1 2 3\n"));
    CHECK(model.bounds[0].max == Near({0.25, 0.75, 0.5}));
}

TEST_CASE("an array of three numbers in glTF's extras is a vector") {
    const ScratchFolder folder;
    const Baked model = convertFile(folder.write("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0,
        "scenes": [{"nodes": [0]}], "nodes": [{"name": "a", "extras": {"wind": [1, -2, 0.5]}}]})"));
    REQUIRE(model.properties.size() == 1);
    CHECK(model.properties[0].kind == PropertyKind::Vector);
    CHECK(model.propertyNumbers[1] == -2);
}

TEST_CASE("OBJ is read from UTF-16, with its materials found in any case") {
    const ScratchFolder folder;
    std::string wide = "\xff\xfe";
    for (const char letter : std::string_view("mtllib Paint.MTL\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 2 0\r\nvt 0 "
                                              "0\r\nvt 1 0\r\nvt 0 1\r\nusemtl red\r\nf 1/1 2/2 3/3")) {
        wide += {letter, 0};
    }
    folder.write("paint.mtl", "newmtl red\nKd 1 0 0\nd 0.5\nmap_Ke C:\\art\\GLOW.png\n");
    folder.write("glow.png", asText(encodePng(Image(2, 2, Pixel(255)))));
    const Baked model = convertFile(folder.write("a.OBJ", wide));
    CHECK(model.bounds[0].max == Near({1, 2, 0}));
    CHECK(model.materials[0].color == glm::vec4(1, 0, 0, 0.5F));
    CHECK(model.materials[0].maps[kEmissiveMap].texture == 0);
}

TEST_CASE("COLLADA's units, up axis, instances and shear are kept") {
    const ScratchFolder folder;
    const Baked model = convertFile(folder.write(
        "a.dae", R"(<COLLADA version="1.4.1"><asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>
      <library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9">0 0 0 2 0 0 0 0 2</float_array>
        <technique_common><accessor source="#a" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor></technique_common>
        </source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
      <library_visual_scenes><visual_scene id="s"><node name="plain"><instance_geometry url="#g"/></node>
        <node name="leaning"><matrix>1 0 3 0 0 1 0 0 0 0 1 0 0 0 0 1</matrix><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
      <scene><instance_visual_scene url="#s"/></scene></COLLADA>)"));
    CHECK(model.meshes.size() == 1);
    CHECK(hasPoint(model.positions(), {0, 1, 0}));
    CHECK(hasPoint(model.positions(), {3, 1, 0}));
}

TEST_CASE("both importers agree on the sample character") {
    const std::string path = KILN_SOURCE_DIR "/assets-src/showcase/models/ranger.fbx";
    const ScratchFolder folder;
    const std::string plain = folder.write("plain.xml", R"(<model max-texture-size="4"/>)");
    const Baked own = convertFile(path, {false, plain});
    const Baked assimp = convertFile(path, {true, plain});
    REQUIRE(own.text(own.clips[0].name) == assimp.text(assimp.clips[0].name));
    const std::vector<glm::vec3> theirs = assimp.positions(0.5F);
    for (const glm::vec3 position : own.positions(0.5F)) REQUIRE(hasPoint(theirs, position, 0.002F));
}

TEST_CASE("broken geometry is an error, not a smaller model") {
    const ScratchFolder folder;
    CHECK_THROWS_AS(convertFile(folder.write("nan.obj", "v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")),
                    ErrorsReported);
    CHECK_THROWS_AS(convertFile(folder.write("index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")),
                    InputError);
    CHECK_THROWS_WITH(convertFile(folder.write("index.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 9\n")),
                      Contains("out of range"));
    CHECK_THROWS_WITH(convertFile(folder.write("fbx.obj", FbxScene().write())), Contains("rename it"));
}

TEST_CASE("a GLB keeps quantised turns, scales and blend shapes") {
    const std::vector<float> floats{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0,
                                    0, 4, 0, 0, 0, 0, 1, 1, 1, 1, 3, 3, 3};
    const std::vector<int16_t> turns{0, 0, 0, 32767, 0, 0, -32767, 0};
    const std::string data = fmt::format("{}{}", asText(std::as_bytes(std::span(floats))),
                                         asText(std::as_bytes(std::span(turns)))) +
                             std::string("\0\x7f\0\0", 4);
    std::string json =
        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}, {}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}]}]}],
      "animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}},
        {"sampler": 1, "target": {"node": 0, "path": "rotation"}}, {"sampler": 2, "target": {"node": 0, "path": "weights"}},
        {"sampler": 0, "target": {"node": 1, "path": "scale"}}],
        "samplers": [{"input": 2, "output": 3}, {"input": 2, "output": 4}, {"input": 2, "output": 5}]}],
      "buffers": [{"byteLength": 124}], "bufferViews": [{"buffer": 0, "byteLength": 124}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
        {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC3", "count": 3},
        {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "type": "SCALAR", "count": 2},
        {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "type": "VEC3", "count": 2},
        {"bufferView": 0, "byteOffset": 104, "componentType": 5122, "normalized": true, "type": "VEC4", "count": 2},
        {"bufferView": 0, "byteOffset": 120, "componentType": 5120, "normalized": true, "type": "SCALAR", "count": 2}]})";
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](size_t number) {
        return std::string(std::bit_cast<std::array<char, 8>>(number).data(), 4);
    };
    const ScratchFolder folder;
    const Baked model = convertFile(
        folder.write("a.glb", "glTF" + word(2) + word(28 + json.size() + data.size()) + word(json.size()) +
                                  "JSON" + json + word(data.size()) + std::string("BIN\0", 4) + data));
    // Half way, the corner at X is lifted by 2, doubled and turned a quarter clockwise.
    CHECK(hasPoint(model.positions(0.5F), {0, -2, 4}, 0.01F));
}

TEST_CASE("glTF's cutouts, unlit materials, clamping and escaped paths are kept") {
    const ScratchFolder folder;
    std::string gltf = folder.read(writeGltf(folder, "LINEAR"));
    gltf.insert(gltf.find(R"("attributes")"), R"("material": 0, )");
    gltf.insert(1, R"("extensionsUsed": ["KHR_materials_unlit"], "images": [{"uri": "old%20leaf 100%.png"}],
        "samplers": [{"wrapS": 33071}], "textures": [{"source": 0, "sampler": 0}],
        "materials": [{"alphaMode": "MASK", "alphaCutoff": 0.25, "extensions": {"KHR_materials_unlit": {}},
                       "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], )");
    folder.write("old leaf 100%.png", asText(encodePng(Image(2, 2, Pixel(0, 255, 0, 99)))));
    const Baked model = convertFile(folder.write("skin.gltf", gltf));
    const Material& material = model.materials[0];
    CHECK(material.alphaMode == AlphaMode::Cutout);
    CHECK(material.alphaCutoff == 0.25F);
    CHECK((material.flags & kMaterialUnlit) != 0);
    CHECK(material.maps[kColorMap].texture == 0);
    CHECK(material.maps[kColorMap].wrapU == Wrap::Clamp);
}

TEST_CASE("a glTF vertex on a joint that its skin lacks is refused") {
    const ScratchFolder folder;
    const std::string path = writeGltf(folder, "LINEAR");
    folder.write("data.bin", folder.read("data.bin").replace(164, 1, "\x09"));
    CHECK_THROWS_WITH(convertFile(path), Contains("uses joint 9"));
}

} // namespace kiln::test
