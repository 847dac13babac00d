#include "tools/common/input_files.h"

#include <algorithm>

#include "tools/common/diagnostics.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> findEntry(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    // A folder's order varies between machines, so the first by name wins.
    std::optional<fs::path> best;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; entry != end;
         entry.increment(error)) {
        const fs::path candidate = folder / entry->path().filename();
        if (equalsIgnoringCase(candidate.filename().native(), name.native()) &&
            (!best || candidate < *best)) {
            best = candidate;
        }
    }
    return best;
}

std::string escapeForMake(const fs::path& path) {
    std::string escaped;
    size_t backslashes = 0;
    for (const char letter : path.native()) {
        if (letter == '\n' || letter == '\r' || letter == '\t') {
            throw InputError({path},
                             "a depfile cannot name a path with a tab or line break in it; rename it");
        }
        if (letter == ' ') escaped.append(backslashes, '\\');
        if (letter == ' ' || letter == '#' || letter == ':') escaped += '\\';
        if (letter == '$') escaped += '$';
        escaped += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return escaped;
}

} // namespace

MappedFile InputFiles::read(const fs::path& path) {
    Result<MappedFile> file = MappedFile::open(path);
    (file ? read_ : notFound_).insert(path);
    if (!file) throw InputError({path}, "{}", file.error().message);
    return std::move(*file);
}

std::optional<fs::path> InputFiles::find(const fs::path& folder, std::string_view written) {
    std::string slashed(written);
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.empty() || slashed.find('\0') != std::string::npos) return std::nullopt;
    std::optional<fs::path> found = folder;
    for (const fs::path& name : fs::path(slashed)) {
        if (found && name != ".") found = findEntry(*found, name);
    }
    std::error_code error;
    if (found && fs::is_regular_file(*found, error)) return found;
    notFound_.insert(folder / slashed);
    return std::nullopt;
}

std::string InputFiles::depfile(const fs::path& output) const {
    std::string rule = escapeForMake(output) + ":";
    // An empty rule for each input keeps Make going after the input is deleted.
    std::string emptyRules;
    for (const fs::path& input : read_) {
        rule += " \\\n  " + escapeForMake(input);
        emptyRules += escapeForMake(input) + ":\n";
    }
    return rule + "\n" + emptyRules;
}

} // namespace kiln
