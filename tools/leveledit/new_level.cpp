#include "tools/leveledit/new_level.h"

#include "runtime/core/staged_file.h"
#include "tools/bake/git_setup.h"
#include "tools/bake/new_project.h"
#include "tools/common/xml_document.h"
#include "tools/editor/asset_picker.h"
#include "tools/editor/model/open_file.h"

namespace kiln::leveledit {

std::filesystem::path writeNewLevel(const std::filesystem::path& path) {
    Document level(asBytes("<level>\n</level>\n"), path);
    const std::filesystem::path project = projectFolderOf(path);
    const bool hasProject = std::filesystem::exists(project / "project.xml");
    for (const std::filesystem::path& file :
         hasProject ? findSources(FileKind::Data, project) : std::vector<std::filesystem::path>()) {
        const Result<MappedFile> content = file.extension() == ".xml" ? MappedFile::open(file) : Error{};
        const std::string root = content ? peekXmlRoot(content->bytes()) : "";
        if (root == "classes" || root == "prefabs")
            level.set(*level.add(level.root(), "include"), "file",
                      file.lexically_relative(path.parent_path()).native());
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
