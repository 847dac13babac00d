#include "runtime/render/renderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/render/gpu_assets.h"
#include "runtime/render/headless_context.h"
#include "tests/support/checks.h"

namespace kiln::test {
namespace {

constexpr int kPictureSize = 128;

/// Looks down -Z at the square from -2 to 2.
class Studio {
public:
    std::vector<glm::u8vec3> draw(const SourceModel& source) {
        const Baked model(source);
        const PosedModel posed(model);
        GpuAssets assets;
        const GpuModel gpu(model, assets);
        const glm::vec3 eye(0, 0, 10);
        renderer_.begin(frame_, {eye, glm::translate(glm::mat4(1), -eye),
                                 glm::ortho(-2.0F, 2.0F, -2.0F, 2.0F, 1.0F, 20.0F)});
        renderer_.add(gpu, posed.matrices, posed.pose.channels, {.level = 0});
        renderer_.draw(environment);
        std::vector<glm::u8vec3> pixels = frame_.readPixels();
        REQUIRE(glGetError() == GL_NO_ERROR);
        return pixels;
    }

    glm::vec3 colorAt(const SourceModel& source, glm::vec2 point) {
        const glm::ivec2 pixel = (glm::vec2(point.x, -point.y) + 2.0F) * (kPictureSize / 4.0F);
        return draw(source)[size_t(pixel.y) * kPictureSize + size_t(pixel.x)];
    }

    Environment environment{.towardSun = {0.6F, 0, 0.8F},
                            .background = {0, 0, 0},
                            .previewed = Bounds{glm::vec3(-2), glm::vec3(2)}};

private:
    std::unique_ptr<HeadlessContext> context_ = orThrow(HeadlessContext::create(), "GL");
    Frame frame_{glm::ivec2(kPictureSize), false};
    Renderer renderer_;
};

SourceModel makeCard(SourceMaterial material, const Image& image = {}) {
    SourceMesh mesh{.points = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
                    .cornerPoints = {0, 1, 2, 3},
                    .faceStarts = {0, 4}};
    mesh.uvs[0] = {Domain::Point, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    SourceModel model = modelOf(std::move(mesh));
    model.materials = {std::move(material)};
    model.images = {{.embeddedPixels = image}};
    model.instances[0].materials = {0};
    return model;
}

SourceMaterial withMap(SourceMap map, SourceMaterial material = {}) {
    material.map(map) = {.image = 0, .channel = ImageChannel::AlphaOrGrey};
    return material;
}

} // namespace

TEST_CASE("the GPU deforms a mesh as the CPU does") {
    SourceModel model = modelOf(makeTorus(24));
    SourceMesh& mesh = model.meshes[0];
    model.nodes[0].local.rotation = glm::quat(glm::vec3(1, 0, 0));
    const uint32_t jointCount = GENERATE(2, 7, 300);
    const float dualShare = GENERATE(0.0F, 0.5F, 1.0F);
    for (uint32_t joint = 0; joint < jointCount; ++joint) {
        const auto share = float(joint) / float(jointCount);
        model.nodes.push_back(
            {"",
             0,
             kNodeJoint,
             {glm::quat(glm::vec3(2.5F * share, share, 0)), {0.3F * share, 0, 0}, {1, 1 + share, 1}}});
        mesh.joints.push_back({joint + 1});
    }
    mesh.shapes = {{0, 0.5F}, {0, 1}};
    for (uint32_t point = 0; point < mesh.points.size(); ++point) {
        for (uint32_t at = 0; at < jointCount && at < 7; ++at) {
            mesh.influences.push_back({point, (point / 2 + at) % jointCount,
                                       2 + mesh.points[point].x * (at % 2 == 0 ? 1.0F : -1.0F)});
        }
        for (SourceShape& shape : mesh.shapes) {
            shape.points.push_back(point);
            shape.offsets.emplace_back(0, shape.fullWeight * mesh.points[point].z, 0.2F);
        }
    }
    mesh.dualQuaternionShares.assign(dualShare > 0 ? mesh.points.size() : 0, dualShare);
    model.channels = {{"shape", 0.7F}};

    const Baked baked(model);
    const PosedModel posed(baked);
    Deformation deformation;
    deformation.compute(baked, baked.instances[0], posed.matrices, posed.pose.channels);
    SourceMesh frozen{.normals = {Domain::Point}};
    for (uint32_t index = 0; index < baked.meshes[0].vertexCount; ++index) {
        frozen.points.push_back(deformation.vertex(baked, baked.meshes[0], index).position);
        frozen.normals.values.push_back(deformation.vertex(baked, baked.meshes[0], index).normal);
    }
    for (uint32_t at = 0; at < baked.parts[0].indices.count; ++at) {
        frozen.cornerPoints.push_back(baked.index(baked.meshes[0], at));
        if (at % 3 == 2) frozen.faceStarts.push_back(at + 1);
    }

    Studio studio;
    const auto onGpu = studio.draw(model);
    const auto onCpu = studio.draw(modelOf(frozen));
    size_t covered = 0;
    size_t differing = 0;
    for (size_t pixel = 0; pixel < onGpu.size(); ++pixel) {
        covered += size_t(onCpu[pixel].r > 0);
        differing += size_t(glm::distance(glm::vec3(onGpu[pixel]), glm::vec3(onCpu[pixel])) > 8);
    }
    CHECK(covered > 1000);
    CHECK(differing < covered / 100);
}

TEST_CASE("a texture shows the right way up and in its own colours") {
    Image image(8, 8, {10, 20, 200, 255});
    for (int at = 0; at < 16; ++at) image.at(at % 4, at / 4) = {200, 100, 50, 255};
    const SourceModel card =
        makeCard(withMap(SourceMap::Color, {.color = glm::vec4(1), .unlit = true}), image);
    Studio studio;
    CHECK(studio.colorAt(card, {-0.5, 0.5}) == Near({200, 100, 50}, 2));
    CHECK(studio.colorAt(card, {0.5, -0.5}) == Near({10, 20, 200}, 2));
}

TEST_CASE("maps and alpha change the shading as they should") {
    Studio studio;
    const auto brightness = [&](const SourceModel& model) { return studio.colorAt(model, {0, 0}).r; };
    const float plain = brightness(makeCard({}));
    CHECK(brightness(makeCard(withMap(SourceMap::Normal), Image(4, 4, {204, 128, 230, 255}))) > plain + 5);
    CHECK(brightness(makeCard(withMap(SourceMap::Normal), Image(4, 4, {51, 128, 230, 255}))) < plain - 20);
    CHECK(brightness(makeCard({.emissive = glm::vec3(1)})) == 255);
    CHECK(brightness(makeCard(withMap(SourceMap::Opacity, {.alphaMode = AlphaMode::Cutout}),
                              Image(4, 4, Pixel(100)))) == 0);
    CHECK(brightness(makeCard({.color = {1, 1, 1, 0.5F}, .unlit = true})) == Approx(188).margin(2));
    studio.environment.towardSun = {0, 0.6F, 0.8F};
    CHECK(brightness(makeCard(withMap(SourceMap::Normal), Image(4, 4, {128, 204, 230, 255}))) > plain + 5);
}

TEST_CASE("the sun casts shadows and mirrored meshes keep their front") {
    SourceModel model = makeCard({.doubleSided = false});
    Studio studio;
    const glm::vec3 lit = studio.colorAt(model, {-0.5, 0});
    model.nodes[0].local.scale.x = -1;
    CHECK(studio.colorAt(model, {-0.5, 0}) == Near(lit, 3));
    model.nodes.push_back({"blind", kNone, 0, {.translation = {0.25F, 0, 1}, .scale = glm::vec3(0.3F)}});
    model.instances.push_back({1, 0});
    CHECK(studio.colorAt(model, {-0.5, 0}).r < lit.r - 40);
    model.channels = {{"hidden", 0}};
    model.instances[1].visibility = 0;
    CHECK(studio.colorAt(model, {-0.5, 0}) == Near(lit, 3));
}

} // namespace kiln::test
