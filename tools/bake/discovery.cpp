#include "tools/bake/discovery.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

/// Others, such as .raw or .blend, may be anything. They are baked when something names them.
constexpr std::pair<FileKind, std::string_view> kExtensions[] = {
    {FileKind::Model, " .fbx .gltf .glb .obj .dae .x .3ds .ply .stl "},
    {FileKind::Texture, " .png .jpg .jpeg .tga .bmp .psd "},
    {FileKind::Sound,
     " .wav .wave .aif .aiff .aifc .flac .ogg .oga .opus .mp2 .mp3 .pcm .mod .s3m .xm .it .mptm .mid .midi "
     ".rmi "}};

constexpr std::pair<FileKind, std::string_view> kRoots[] = {{FileKind::Level, "level"},
                                                            {FileKind::SoundBank, "bank"},
                                                            {FileKind::Effect, "effect"},
                                                            {FileKind::Classes, "classes"}};

std::string extensionOf(std::string_view path) {
    const size_t dot = path.find_last_of("./");
    return dot != std::string_view::npos && path[dot] == '.' ? lowercase(path.substr(dot)) : "";
}

std::optional<FileKind> kindOfExtension(const std::string& extension) {
    for (const auto& [kind, list] : kExtensions) {
        if (!extension.empty() && list.find(" " + extension + " ") != std::string_view::npos) return kind;
    }
    return std::nullopt;
}

std::optional<FileKind> kindOfXml(const FileState& file) {
    const auto* found =
        std::ranges::find(kRoots, file.xmlRoot, &std::pair<FileKind, std::string_view>::second);
    return found != std::end(kRoots) ? std::optional(found->first) : std::nullopt;
}

void addFile(const Project& project, const FileState& file, Discovery& found) {
    const std::string extension = extensionOf(file.path);
    const Project::Converter* converter = project.converterFor(file.path);
    std::optional<FileKind> kind = extension == ".xml" ? kindOfXml(file) : kindOfExtension(extension);
    if (converter != nullptr) kind = kindOfExtension(converter->settings.makes).value_or(FileKind::Data);
    if (project.keeps(file.path) || kind == FileKind::Level || kind == FileKind::SoundBank ||
        kind == FileKind::Effect) {
        found.documents.push_back({kind.value_or(FileKind::Data), file.path});
    } else if (kind) {
        (kind == FileKind::Texture || kind == FileKind::Classes ? found.parts : found.media)
            .push_back({*kind, file.path});
    } else if (extension == ".xml") {
        found.others.push_back(&file);
    }
}

} // namespace

Discovery discoverAssets(const Project& project, SourceTree& tree) {
    std::vector<const FileState*> files;
    std::vector<std::string_view> sources;
    for (const FileState& file : tree.listed()) {
        if (project.ignores(file.path) || file.path == project.place.file) continue;
        files.push_back(&file);
        const std::string extension = extensionOf(file.path);
        if (extension == ".xml" || (!project.dropsUnused && kindOfExtension(extension)))
            sources.push_back(file.path);
    }
    tree.hashAll(sources);
    Discovery found;
    for (const FileState* file : files) addFile(project, *file, found);
    return found;
}

void checkUnreadXml(const FileState& file, Diagnostics& diagnostics) {
    const std::vector<std::string> roots = {"level",  "prefabs", "classes", "bank",
                                            "effect", "model",   "texture", "sound"};
    if (file.xmlRoot.empty()) {
        diagnostics.add(
            Severity::Error, {file.path, 1},
            "it is empty, unreadable or not XML; restore it, delete it, or <ignore> it in project.xml");
    } else if (const auto root = std::ranges::find(roots, file.xmlRoot); root == roots.end()) {
        diagnostics.add(
            Severity::Warning, {file.path},
            "<{:.40}> starts no Kiln source, so it was left out (<keep> or <ignore> it in project.xml); {}",
            file.xmlRoot, suggest(file.xmlRoot, roots));
    } else if (root >= roots.end() - 3) {
        diagnostics.add(Severity::Warning, {file.path},
                        "these settings belong to no {} that was baked; name them as that file plus .xml",
                        *root);
    }
}

} // namespace kiln
