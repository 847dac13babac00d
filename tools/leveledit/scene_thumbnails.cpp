// Pictures of what the palette offers.
#include "runtime/core/transform_math.h"
#include "tools/leveledit/scene_renderer.h"

namespace kiln::leveledit {
namespace {

glm::mat4 restMatrix(const Blueprint& blueprint, uint32_t part) {
    Transform local = blueprint.parts[part].placing.transform();
    if (part == 0) local.translation = {};
    return part == 0 ? toMatrix(local)
                     : restMatrix(blueprint, blueprint.parts[part].parent) * toMatrix(local);
}

} // namespace

std::vector<std::string> SceneRenderer::modelsOf(const Ingredient& ingredient) const {
    Catalog& catalog = bench_.scene.catalog();
    if (ingredient.kind == Ingredient::Kind::Model)
        return {catalog.assetName(bench_.scene.folder(), ingredient.name)};
    std::vector<std::string> names;
    for (const Blueprint::Part& part : catalog.unfold(ingredient.sample()).parts)
        names.push_back(catalog.modelNameOf(part));
    return names;
}

Bounds SceneRenderer::addIngredient(MeshList* list, const Ingredient& ingredient, glm::vec3 at) {
    const Blueprint blueprint = bench_.scene.catalog().unfold(ingredient.sample());
    const std::vector<std::string> names = modelsOf(ingredient);
    BoundsBuilder box;
    for (uint32_t part = 0; part < names.size(); ++part) {
        const Figure* figure = modelNamed(names[part]);
        if (figure == nullptr) continue;
        const glm::mat4 toWorld = glm::translate(glm::mat4(1), at) * restMatrix(blueprint, part);
        box.add(figure->gpu().model.bounds[0], toWorld);
        if (list != nullptr) list->add(*figure, toWorld);
    }
    return box.bounds();
}

void SceneRenderer::makeThumbnail(const Ingredient& ingredient, Picture& picture) {
    constexpr int kPixels = 128;
    dropStaleUploads();
    Bounds box = addIngredient(nullptr, ingredient, {});
    box.max += 0.01F;
    OrbitCamera camera{.degrees = {30, 22}};
    camera.frame(box, 1);
    const View view = camera.view(box, 1);
    const Frame frame(glm::ivec2(kPixels), true);
    renderer_.begin(frame, view);
    thumbnailed_ = &ingredient;
    renderer_.draw({.background = glm::vec3(0.1F, 0.115F, 0.14F), .previewed = box}, this);
    thumbnailed_ = nullptr;
    picture.copyFrom(frame);
}

} // namespace kiln::leveledit
