#include "tools/bake/new_project.h"

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"
#include "tools/common/diagnostics.h"
#include "tools/common/process.h"

namespace kiln {

namespace fs = std::filesystem;

void writeNewProject(const std::string& folder) {
    const fs::path starter = findInstalled({"../share/kiln/starter"});
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (!entry->path().filename().native().starts_with('.'))
            throw InputError({folder}, "it is not empty; name a new folder");
    }
    fs::create_directories(folder);
    // Nothing shows in the folder until all of it is written.
    const TemporaryFolder staging(folder);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
        const fs::path copy = staging.path() / entry.path().lexically_relative(starter);
        if (entry.is_directory()) fs::create_directory(copy);
        if (!entry.is_directory())
            orThrow(writeFileAtomically(copy, orThrow(MappedFile::open(entry.path()), entry.path()).bytes()),
                    folder);
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(starter))
        fs::rename(staging.path() / entry.path().filename(), fs::path(folder) / entry.path().filename());
}

} // namespace kiln
