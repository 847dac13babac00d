#include "tests/fuzz/sample_project.h"

#include <fstream>

#include "runtime/core/mapped_file.h"
#include "tools/common/diagnostics.h"
#include "tools/common/text.h"

namespace kiln::fuzz {
namespace {

namespace fs = std::filesystem;

fs::path copyOfSources() {
    static const test::ScratchFolder kFolder;
    if (!kFolder.has("sources"))
        fs::copy(kSample / "sources", kFolder / "sources", fs::copy_options::recursive);
    return kFolder / "sources";
}

} // namespace

std::string readFile(const fs::path& path) {
    return std::string(asText(orThrow(MappedFile::open(path), path).bytes()));
}

TrialFile::TrialFile(const std::string& name, Bytes content) : path(copyOfSources() / name) {
    std::ofstream(path) << asText(content);
}

TrialFile::~TrialFile() {
    std::error_code absent;
    fs::remove(path, absent);
    fs::copy_file(kSample / "sources" / path.filename(), path, absent);
}

} // namespace kiln::fuzz
