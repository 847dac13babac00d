#include "tools/bake/git_setup.h"

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"
#include "tools/common/diagnostics.h"
#include "tools/common/process.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr std::string_view kMergeRule = "*.xml merge=kiln";

/// Git hands it to a shell, after it has filled in the percent signs.
std::string driverCommand() {
    std::error_code error;
    const std::filesystem::path beside =
        std::filesystem::read_symlink("/proc/self/exe", error).replace_filename("leveledit");
    std::string quoted;
    for (const char letter : std::filesystem::exists(beside, error) ? beside.native() : "leveledit") {
        if (letter == '\'') quoted += "'\\'";
        quoted.append(letter == '%' ? 2 : 1, letter);
    }
    return fmt::format("'{}' --merge %O %A %B ./%P", quoted);
}

} // namespace

Status setUpGit(const std::filesystem::path& folder) {
    std::error_code error;
    if (!std::filesystem::is_directory(folder, error)) return Error{"it is not a folder; name the project's"};
    const Result<MappedFile> old = MappedFile::open(folder / ".gitattributes");
    std::string rules(old ? asText(old->bytes()) : "");
    if (!old && std::filesystem::exists(folder / ".gitattributes", error))
        return Error{".gitattributes: " + old.error().message};
    if (rules.find(kMergeRule) == std::string::npos) {
        rules += fmt::format("{}{}\n", rules.empty() || rules.ends_with('\n') ? "" : "\n", kMergeRule);
        if (Status written = writeFileAtomically(folder / ".gitattributes", asBytes(rules)); !written)
            return written;
    }
    if (findProgram("git").empty())
        return Error{"git is not installed; install it, and run leveledit --set-up-git"};
    const auto git = [&](std::vector<std::string> words) {
        words.insert(words.begin(), "git");
        return runProgram({words, folder}, 60);
    };
    ProgramResult result = git({"rev-parse", "--git-dir"});
    if (!result.failure.empty()) result = git({"init", "--quiet"});
    if (result.failure.empty())
        result = git({"config", "merge.kiln.name", "Kiln's levels, by entity and field"});
    if (result.failure.empty()) result = git({"config", "merge.kiln.driver", driverCommand()});
    if (result.failure.empty()) return {};
    return Error{fmt::format("git says: {}; mend that, and run leveledit --set-up-git",
                             onOneLine(trim(result.output)))};
}

} // namespace kiln
