#include "tools/bake/discovery.h"

#include "tools/common/source_kinds.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

std::string extensionOf(std::string_view path) {
    const size_t dot = path.find_last_of("./");
    return dot != std::string_view::npos && path[dot] == '.' ? lowercase(path.substr(dot)) : "";
}

/// Notepad adds ".txt", and Explorer hides it.
bool isSavedAsText(std::string_view path) {
    return extensionOf(path) == ".txt" && extensionOf(path.substr(0, path.size() - 4)) == ".xml";
}

void addFile(const Project& project, const FileState& file, Discovery& found) {
    const std::string extension = extensionOf(file.path);
    const Project::Converter* converter = project.converterFor(file.path);
    std::optional<FileKind> kind =
        extension == ".xml" ? kindOfXmlRoot(file.xmlRoot) : kindOfExtension(extension);
    if (converter != nullptr) kind = kindOfExtension(converter->settings.makes).value_or(FileKind::Data);
    if (project.keeps(file.path) || kind == FileKind::Level || kind == FileKind::SoundBank ||
        kind == FileKind::Effect || kind == FileKind::Input) {
        found.documents.push_back({kind.value_or(FileKind::Data), file.path});
    } else if (kind) {
        (kind == FileKind::Texture || kind == FileKind::Classes || kind == FileKind::Brain ||
                 kind == FileKind::Ui
             ? found.parts
             : found.media)
            .push_back({*kind, file.path});
    } else if (extension == ".xml" || isSavedAsText(file.path)) {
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
    const std::vector<std::string> roots = {"level", "prefabs", "classes", "bank",    "brain", "effect",
                                            "input", "ui",      "model",   "texture", "sound"};
    if (isSavedAsText(file.path)) {
        diagnostics.add(
            Severity::Warning, {file.path},
            "it was left out, since its name ends in .txt; take that off, or <ignore> it in project.xml");
    } else if (file.xmlRoot == "project") {
        diagnostics.add(
            Severity::Warning, {file.path},
            "it was left out, since only project.xml in the baked folder holds a project's settings; "
            "rename or move it, or <ignore> it there");
    } else if (file.xmlRoot.empty()) {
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
