#include "tools/modelconv/builder/image_library.h"

namespace kiln {
namespace {

bool isAbsolute(std::string_view path) {
    return path.starts_with('/') || path.starts_with('\\') || path.find(':') != std::string_view::npos;
}

/// "C:\art\maps\a.png" gives "art\maps\a.png", "maps\a.png" and "a.png".
std::vector<std::string> tailsOf(std::string_view path) {
    std::vector<std::string> tails;
    if (!isAbsolute(path)) tails.emplace_back(path);
    for (size_t at = 0; (at = path.find_first_of("/\\", at)) != std::string_view::npos;) {
        const std::string_view tail = path.substr(++at);
        if (!isAbsolute(tail)) tails.emplace_back(tail);
    }
    return tails;
}

} // namespace

const Image* ImageLibrary::get(uint32_t image) {
    if (image == kNone) return nullptr;
    const auto [entry, isNew] = loaded_.try_emplace(image);
    std::optional<Image>& pixels = entry->second;
    if (isNew) pixels = load(image);
    return pixels ? &*pixels : nullptr;
}

std::optional<std::filesystem::path> ImageLibrary::locate(const SourceImage& image) {
    const std::filesystem::path modelPath = model_.place.file;
    std::vector<std::string> candidates;
    for (const std::string& path : image.paths)
        std::ranges::copy(tailsOf(path), std::back_inserter(candidates));
    const std::string unpackedMedia = modelPath.stem().native() + ".fbm";
    for (const std::string& path : image.paths) {
        for (const char* folder : {"textures", unpackedMedia.c_str(), "../textures", "../sourceimages"}) {
            candidates.push_back(fmt::format("{}/{}", folder, fileNameOf(path)));
        }
    }
    // A path of this machine comes last, so that a copied project uses its own textures.
    std::ranges::copy_if(image.paths, std::back_inserter(candidates),
                         [](auto& path) { return path.starts_with('/'); });
    for (const std::string& candidate : candidates) {
        if (auto found = conversion_.files.find(modelPath.parent_path(), candidate)) return found;
    }
    return std::nullopt;
}

const std::optional<std::filesystem::path>& ImageLibrary::path(uint32_t image) {
    const auto [entry, isNew] = paths_.try_emplace(image);
    const SourceImage& source = model_.images[image];
    if (isNew && source.embeddedPixels.pixels.empty() && source.embeddedFile.empty())
        entry->second = locate(source);
    return entry->second;
}

std::optional<Image> ImageLibrary::load(uint32_t index) {
    const SourceImage& image = model_.images[index];
    if (!image.embeddedPixels.pixels.empty()) return image.embeddedPixels;
    try {
        if (!image.embeddedFile.empty()) return decodeImage(image.embeddedFile, model_.place.file);
        if (const auto& file = path(index)) return decodeImage(conversion_.files.read(*file).bytes(), *file);
        conversion_.diagnostics.add(
            Severity::Missing, image.place,
            "texture '{}' was not found; put '{}' beside the model or in a 'textures' folder there, or name "
            "its folder with <model textures=\"...\"/> in {}.xml",
            image.paths.empty() ? image.name : image.paths[0], image.name, fileNameOf(model_.place.file));
    } catch (const InputError& error) {
        conversion_.diagnostics.add(Severity::Dropped, error.place, "texture '{}': {}", image.name,
                                    error.what());
    }
    return std::nullopt;
}

} // namespace kiln
