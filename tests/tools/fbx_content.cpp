#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"
#include "tools/common/text.h"

namespace kiln::test {
namespace {

struct MaterialScene : FbxScene {
    explicit MaterialScene(const FbxProperties& properties, int version = 7400)
        : FbxScene(version),
          node(addNode("square")),
          mesh(addMesh(node)),
          material(add("Material", "paint", "", properties)) {
        connect(material, node);
    }

    int64_t addTexture(const std::string& path, const FbxProperties& properties = {}) {
        const int64_t texture = add("Texture", path, "", properties);
        record(texture).add("RelativeFilename", {path});
        return texture;
    }

    int64_t node;
    int64_t mesh;
    int64_t material;
};

} // namespace

TEST_CASE("Lambert is matt, and Phong keeps its highlight") {
    MaterialScene scene({{"DiffuseColor", {1, 0.5, 0}},
                         {"DiffuseFactor", {0.5}},
                         {"SpecularColor", {1, 1, 1}},
                         {"ShininessExponent", {30}},
                         {"TransparentColor", {0.25, 0.25, 0.25}},
                         {"TransparencyFactor", {1}},
                         {"EmissiveColor", {0, 0, 1}}});
    const SourceMaterial phong = scene.import().materials[0];
    CHECK(phong.color == glm::vec4(0.5F, 0.25F, 0, 0.75F));
    CHECK(phong.emissive == glm::vec3(0, 0, 1));
    CHECK(phong.roughness == Approx(0.5));
    CHECK(phong.specular.r > 0.1F);
    scene.record(scene.material).add("ShadingModel", {"Lambert"});
    CHECK(scene.import().materials[0].specular == glm::vec3(0));
}

TEST_CASE("Stingray, Arnold and Max physical materials") {
    const auto [color, metalness, roughness, map] =
        GENERATE(table<std::string, std::string, std::string, std::string>(
            {{"Maya|base_color", "Maya|metallic", "Maya|roughness", "Maya|TEX_normal_map"},
             {"Maya|baseColor", "Maya|metalness", "Maya|specularRoughness", "Maya|normalCamera"},
             {"3dsMax|Parameters|base_color", "3dsMax|Parameters|metalness", "3dsMax|Parameters|roughness",
              "3dsMax|Parameters|bump_map"}}));
    MaterialScene scene(
        {{color, {0, 1, 0}}, {metalness, {0.75}}, {roughness, {0.25}}, {"DiffuseColor", {1, 0, 0}}});
    scene.connect(scene.addTexture("bumps.png"), scene.material, map);
    scene.connect(scene.addTexture("coat.png"), scene.material, "coat");
    const SourceMaterial material = scene.import().materials[0];
    CHECK(material.color == glm::vec4(0, 1, 0, 1));
    CHECK(material.metalness == 0.75F);
    CHECK(material.roughness == 0.25F);
    CHECK(material.map(SourceMap::Bump).image == 0);
    CHECK_THAT(messagesOf(scene.diagnostics), Contains("dropped the map 'coat'"));
}

TEST_CASE("a texture keeps its UV set, tiling, wrap and embedded bytes") {
    const FbxEncoding encoding = GENERATE(FbxEncoding::Ascii, FbxEncoding::Binary);
    MaterialScene scene({});
    for (const char* set : {"map1", "detail"})
        scene.addLayer(scene.mesh, "UV", "AllSame", "UV", Doubles{0, 0}).add("Name", {set});
    const int64_t texture = scene.addTexture(
        R"(maps\a.png)", {{"Scaling", {2, 3, 1}}, {"Translation", {0.5, 0, 0}}, {"WrapModeV", {1}}});
    scene.set(scene.record(texture), "UVSet", {"detail"}, "KString");
    const int64_t video = scene.add("Video", "", "Clip");
    scene.record(video).children = {
        {"Filename", {R"(maps\a.png)"}},
        {"Content", {encoding == FbxEncoding::Ascii ? "dGhlIGltYWdlJ3MgYnl0ZXM=" : "the image's bytes"}}};
    const int64_t layered = scene.add("LayeredTexture", "layers", "");
    scene.connect(texture, layered);
    scene.connect(layered, scene.material, "DiffuseColor");
    const SourceModel model = scene.import(encoding);
    const SourceTextureUse& use = model.materials[0].map(SourceMap::Color);
    CHECK(use.uvSet == 1);
    CHECK(use.wrapV == Wrap::Clamp);
    CHECK(use.uvTransform * glm::vec3(1) == Near({2.5, 3, 1}));
    CHECK(asText(model.images.at(0).embeddedFile) == "the image's bytes");
}

TEST_CASE("version 6 ties textures to faces") {
    MaterialScene scene({}, 6100);
    for (const char* path : {"unused.png", "used.png"}) scene.connect(scene.addTexture(path), scene.node);
    scene.addLayer(scene.mesh, "Texture", "AllSame", "TextureId", Ints{1});
    const SourceModel model = scene.import();
    CHECK(model.images.at(model.materials[0].map(SourceMap::Color).image).name == "used.png");
}

TEST_CASE("cameras and lights convert alone") {
    FbxScene scene;
    const int64_t camera = scene.addNode("camera", {}, 0, "Camera");
    scene.connect(scene.add("NodeAttribute", "", "Camera",
                            {{"ApertureMode", {3}}, {"FilmHeight", {1}}, {"FocalLength", {12.7}}}),
                  camera);
    const int64_t light = scene.addNode("light", {}, 0, "Light");
    scene.connect(scene.add("NodeAttribute", "", "Light",
                            {{"LightType", {2}}, {"Intensity", {250}}, {"OuterAngle", {60}}}),
                  light);
    scene.connect(scene.addNode("target", {{"Lcl Translation", {0, 0, 5}}}, 0, "Null"), light,
                  "LookAtProperty");
    scene.addNode("Producer Perspective", {}, 0, "Camera");
    const Baked model(scene.import());
    REQUIRE(model.cameras.size() == 1);
    CHECK(glm::degrees(model.cameras[0].verticalFov) == Approx(90));
    CHECK(model.cameras[0].orientation * glm::vec3(0, 0, -1) == Near({1, 0, 0}));
    CHECK(model.lights[0].kind == LightKind::Spot);
    CHECK(model.lights[0].intensity == 2.5F);
    CHECK(glm::degrees(model.lights[0].outerAngle) == Approx(30));
    CHECK(model.lights[0].direction == Near({0, 0, 1}));
    CHECK(model.nodes[2].flags == kNodeLocator);
}

TEST_CASE("user properties are kept and the tools' own are not") {
    FbxScene scene;
    FbxRecord& node = scene.record(scene.addNode("spawnFBXASC032point", {{"builtIn", {1}}}, 0, "Null"));
    scene.set(node, "boss", {1}, "Bool", "A+U");
    scene.set(node, "line", {"say &quot;hi&quot;"}, "KString", "U");
    scene.set(node, "tint", {1.0, 0.5, 0.0}, "Color", "AU");
    scene.set(node, "currentUVSet", {"map1"}, "KString", "U");
    scene.set(node, "UDP3DSMAX", {"mass = 12.5&cr;&lf;blank = &cr;&lf;"}, "KString", "U");
    const SourceModel model = scene.import();
    CHECK(model.nodes[0].name == "spawn point");
    REQUIRE(namesOf(model.properties) == std::vector<std::string>{"mass", "boss", "line", "tint"});
    CHECK(model.properties[0].value.x == 12.5);
    CHECK(model.properties[1].kind == PropertyKind::Bool);
    CHECK(model.properties[2].text == "say \"hi\"");
    CHECK(model.properties[3].value == glm::dvec3(1, 0.5, 0));
}

TEST_CASE("what cannot be baked is named, with the cure") {
    FbxScene scene;
    scene.addNode("dome", {}, 0, "NurbsSurface");
    scene.add("Constraint", "aim1", "Aim");
    CHECK_THROWS_WITH(Baked(scene.import()), Contains("nothing to convert"));
    CHECK_THAT(messagesOf(scene.diagnostics),
               Contains("'dome'; convert them to polygons") && Contains("'aim1'; bake them"));
}

TEST_CASE("a camera's angle follows its aperture mode") {
    const auto [mode, degrees] = GENERATE(table<double, float>({{0, 35}, {1, 53.1301F}, {2, 90}}));
    FbxScene scene;
    const FbxProperties lens{{"ApertureMode", {mode}}, {"FieldOfView", {90}}, {"FieldOfViewY", {35}},
                             {"FilmWidth", {2}},       {"FilmHeight", {1}},   {"AspectHeight", {0}},
                             {"FarPlane", {1e30}}};
    const int64_t node = scene.addNode("camera", {}, 0, "Camera");
    scene.connect(scene.add("NodeAttribute", "", "Camera", lens), node);
    const Camera camera = scene.import().cameras.at(0);
    CHECK(glm::degrees(camera.verticalFov) == Approx(degrees));
    CHECK(camera.aspect == 1.6F);
    CHECK(camera.farPlane == 4000);
}

TEST_CASE("an aimed camera stays upright, unless its target is where it stands") {
    const double distance = GENERATE(0, 5);
    FbxScene scene;
    const int64_t node = scene.addNode("camera", {}, 0, "Camera");
    scene.connect(
        scene.add("NodeAttribute", "", "Camera", {{"CameraProjectionType", {1}}, {"OrthoZoom", {2}}}), node);
    scene.connect(scene.addNode("target", {{"Lcl Translation", {0, 0, distance}}}, 0, "Marker"), node,
                  "LookAtProperty");
    const Camera camera = scene.import().cameras.at(0);
    CHECK(camera.orientation * glm::vec3(0, 0, -1) ==
          Near(distance > 0 ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
    CHECK(camera.orientation * glm::vec3(0, 1, 0) == Near({0, 1, 0}));
    CHECK(camera.orthographicHeight == 60);
}

TEST_CASE("whole numbers keep their kind, and Max's lines may be text or a bare name") {
    FbxScene scene;
    FbxRecord& node = scene.record(scene.addNode("node", {}, 0, "Null"));
    for (const char* type : {"int", "enum", "short"}) scene.set(node, type, {3}, type, "U");
    scene.set(node, "empty", {}, "Compound", "U");
    scene.set(node, "UDP3DSMAX", {"side = red&lf;&lf;solid&lf;MapChannel:1 = UV"}, "KString", "U");
    const SourceModel model = scene.import();
    REQUIRE(namesOf(model.properties) == std::vector<std::string>{"side", "solid", "enum", "int", "short"});
    CHECK(model.properties[0].text == "red");
    CHECK(std::ranges::count(model.properties, PropertyKind::Integer, &SourceProperty::kind) == 3);
}

TEST_CASE("a procedural texture and further layers are reported") {
    MaterialScene scene({});
    scene.connect(scene.add("Texture", "noise1", ""), scene.material, "EmissiveColor");
    const int64_t layered = scene.add("LayeredTexture", "layers", "");
    scene.connect(scene.addTexture("base.png", {{"UVSwap", {1}}}), layered);
    scene.connect(scene.addTexture("dirt.png"), layered);
    scene.connect(layered, scene.material, "DiffuseColor");
    const SourceModel model = scene.import();
    REQUIRE(namesOf(model.images) == std::vector<std::string>{"base.png"});
    CHECK(model.materials[0].map(SourceMap::Color).uvTransform * glm::vec3(2, 3, 1) == Near({3, 2, 1}));
    CHECK_THAT(messagesOf(scene.diagnostics),
               Contains("procedural texture 'noise1'") && Contains("first layer of texture 'layers'"));
}

TEST_CASE("every kind of surface and curve that is no mesh is named") {
    FbxScene scene;
    const std::string kind = GENERATE("Nurb", "Patch", "SubDiv", "NurbsCurve", "Line");
    scene.addNode("shape1", {}, 0, kind);
    scene.import();
    CHECK_THAT(messagesOf(scene.diagnostics), Contains("dropped") && Contains("'shape1'"));
}

TEST_CASE("a mesh is hidden by its groups, unless it does not inherit that") {
    FbxScene scene;
    const int64_t hidden =
        scene.addNode("group", {{"Visibility", {0}}}, scene.addNode("top", {}, 0, "Null"), "Null");
    scene.addMesh(scene.addNode("inside", {}, hidden));
    scene.addMesh(scene.addNode("free", {{"Visibility Inheritance", {0}}}, hidden));
    const SourceModel model = scene.import();
    CHECK(model.channels.at(model.instances[0].visibility).restValue == 0);
    CHECK(model.instances[1].visibility == kNone);
    CHECK_THAT(messagesOf(scene.diagnostics), Contains("'inside' starts hidden"));
}

TEST_CASE("a LOD group may use percentages, and force a level on or off") {
    FbxScene scene;
    const int64_t group = scene.addNode("group", {}, 0, "LodGroup");
    scene.connect(scene.add("NodeAttribute", "", "LodGroup",
                            {{"ThresholdsUsedAsPercentage", {1}},
                             {"Thresholds|Level0", {10}},
                             {"DisplayLevels|Level1", {1}},
                             {"DisplayLevels|Level2", {2}}}),
                  group);
    for (const char* level : {"near", "always", "never"}) scene.addMesh(scene.addNode(level, {}, group));
    const SourceModel model = scene.import();
    CHECK(model.instances[0].farDistance == Approx(10 * std::sqrt(2)));
    CHECK(model.instances[1].nearDistance == 0);
    CHECK(model.instances[1].farDistance > 1e9F);
    CHECK(model.instances[2].farDistance == 0);
}

} // namespace kiln::test
