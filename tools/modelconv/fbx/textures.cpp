#include "tools/modelconv/fbx/textures.h"

#include <set>

#include "tools/modelconv/source/check_source.h"

namespace kiln::fbx {
namespace {

glm::mat3 uvTransformOf(const Object& texture) {
    const glm::vec3 move = texture.vector("Translation", glm::dvec3(0));
    const glm::vec3 scale = texture.vector("Scaling", glm::dvec3(1));
    const auto angle = float(glm::radians(texture.vector("Rotation", glm::dvec3(0)).z));
    // The texture turns about its middle, so the coordinates turn the other way.
    const glm::mat2 turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
    glm::mat3 transform(turn);
    transform[2] = {0.5F - turn * glm::vec2(0.5F), 1};
    transform = glm::mat3(scale.x, 0, 0, 0, scale.y, 0, move.x, move.y, 1) * transform;
    if (texture.integer("UVSwap", 0) != 0) std::swap(transform[0], transform[1]);
    return isUsable(transform) ? transform : glm::mat3(1);
}

} // namespace

TextureReader::TextureReader(Scene& scene) : scene_(scene) {
    for (const Object& object : scene.document.objects()) {
        constexpr size_t kLongestEmptyContent = 16;
        if (object.type != "Video" || (*object.record)["Content"].payload.size() <= kLongestEmptyContent)
            continue;
        for (const std::string& path : pathsOf(object)) videosWithContent_.try_emplace(path, &object);
    }
}

std::vector<std::string> TextureReader::pathsOf(const Object& object) const {
    std::vector<std::string> paths;
    for (const std::string_view name : {"RelativeFilename", "RelativeFileName", "FileName", "Filename"}) {
        if (std::string path = scene_.file.text((*object.record)[name]); !path.empty())
            paths.push_back(std::move(path));
    }
    if (object.type != "Texture") return paths;
    for (const Object* video : object.sourcesOfType("Video"))
        std::ranges::copy(pathsOf(*video), std::back_inserter(paths));
    return paths;
}

const Object* TextureReader::findFileTexture(const Object& texture) {
    std::vector<const Object*> files;
    std::vector<const Object*> pending{&texture};
    std::set<const Object*> seen{&texture};
    for (size_t next = 0; next < pending.size(); ++next) {
        if (!pathsOf(*pending[next]).empty()) files.push_back(pending[next]);
        for (const Connection& source : pending[next]->sources) {
            if (source.object->type.ends_with("Texture") && seen.insert(source.object).second)
                pending.push_back(source.object);
        }
    }
    if (files.size() != 1) {
        scene_.diagnostics.add(
            Severity::Dropped, scene_.file.place(*texture.record),
            "{} '{}'; bake it to one image file in the art tool",
            files.empty() ? "the procedural texture" : "all but the first layer of texture", texture.name);
    }
    return files.empty() ? nullptr : files[0];
}

uint32_t TextureReader::addImage(const Object& texture) {
    SourceImage image{.place = scene_.file.place(*texture.record), .paths = pathsOf(texture)};
    const auto [entry, isNew] =
        imagesByPath_.try_emplace(image.paths[0], uint32_t(scene_.model.images.size()));
    if (!isNew) return entry->second;
    image.name = fileNameOf(image.paths[0]);
    for (const std::string& path : image.paths) {
        const auto video = videosWithContent_.find(path);
        if (video == videosWithContent_.end()) continue;
        image.embeddedFile = scene_.file.blob((*video->second->record)["Content"]);
        break;
    }
    scene_.model.images.push_back(std::move(image));
    return entry->second;
}

SourceTextureUse TextureReader::read(const Object* texture, std::span<const std::string> uvSetNames) {
    if (texture == nullptr || !texture->type.ends_with("Texture")) return {};
    const Object* file = findFileTexture(*texture);
    if (file == nullptr) return {};
    const auto wrap = [&](std::string_view property) {
        return file->integer(property, 0) == 0 ? Wrap::Repeat : Wrap::Clamp;
    };
    const bool usesSecondSet =
        uvSetNames.size() > 1 && uvSetNames[1] != uvSetNames[0] && uvSetNames[1] == file->text("UVSet");
    return {addImage(*file), uint32_t(usesSecondSet), wrap("WrapModeU"), wrap("WrapModeV"),
            uvTransformOf(*file)};
}

} // namespace kiln::fbx
