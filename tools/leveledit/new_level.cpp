#include "tools/leveledit/new_level.h"

#include "runtime/core/staged_file.h"
#include "tools/bake/git_setup.h"
#include "tools/bake/new_project.h"
#include "tools/common/encoding.h"
#include "tools/common/xml_document.h"
#include "tools/editor/asset_picker.h"
#include "tools/editor/model/open_file.h"

namespace kiln::leveledit {
namespace {

/// The project's XML files by their root, as they are written from the level.
std::multimap<std::string, std::string> listProjectFiles(const std::filesystem::path& level) {
    std::multimap<std::string, std::string> files;
    const std::filesystem::path project = projectFolderOf(level);
    if (!std::filesystem::exists(project / "project.xml")) return files;
    for (const std::filesystem::path& file : findSources(FileKind::Data, project)) {
        const Result<MappedFile> content = file.extension() == ".xml" ? MappedFile::open(file) : Error{};
        if (content)
            files.emplace(peekXmlRoot(content->bytes()), file.lexically_relative(level.parent_path()));
    }
    return files;
}

} // namespace

std::filesystem::path writeNewLevel(const std::filesystem::path& path) {
    Document level(asBytes("<level>\n</level>\n"), path);
    const std::multimap<std::string, std::string> files = listProjectFiles(path);
    for (const auto& [root, file] : files) {
        if (root == "classes" || root == "prefabs")
            level.set(*level.add(level.root(), "include"), "file", file);
    }
    XmlNode& settings = *level.add(level.root(), "settings");
    const auto addField = [&](const char* name) -> XmlNode& {
        XmlNode& set = *level.add(settings, "set");
        level.set(set, "field", name);
        return set;
    };
    level.set(addField("title"), "value", path.stem().native());
    for (const char* kind : {"input", "ui"}) {
        if (files.contains(kind)) level.set(addField(kind), "value", files.lower_bound(kind)->second);
    }
    XmlNode* banks = files.contains("bank") ? &addField("banks") : nullptr;
    for (const auto& [root, file] : files) {
        if (root == "bank" && banks != nullptr) level.set(*level.add(*banks, "item"), "value", file);
    }
    orThrow(writeFileAtomically(path, asBytes(level.tree().bytes())), path);
    return path;
}

std::filesystem::path writeProjectToEdit(const std::filesystem::path& folder) {
    writeNewProject(folder);
    // Someone with no git has nothing to merge.
    (void)setUpGit(folder);
    return folder / "level1.xml";
}

} // namespace kiln::leveledit
