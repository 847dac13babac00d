#include "tools/common/conversion.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::string suggestNeighbour(const fs::path& wanted) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(wanted.has_parent_path() ? wanted.parent_path() : ".", error), end;
         entry != end; entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    std::ranges::sort(names);
    const std::string hint = suggest(wanted.filename().native(), names);
    return hint.starts_with("did you mean") ? hint : "give its path from this file's folder";
}

} // namespace

std::optional<fs::path> Conversion::findNamedFile(std::string_view written, const Place& place) {
    const fs::path folder = fs::path(place.file).parent_path();
    std::string slashed(written);
    std::ranges::replace(slashed, '\\', '/');
    const fs::path wanted = (folder / slashed).lexically_normal();
    const std::optional<fs::path> found = files.find(folder, written);
    if (!found) {
        diagnostics.add(Severity::Error, place, "there is no file '{}'; {}", written,
                        diagnostics.flooded() ? "check its path" : suggestNeighbour(wanted));
        return std::nullopt;
    }
    const std::string actual = toUtf8(found->lexically_normal().native());
    // How accents are stored is nothing that the writer can see, or mend by typing.
    if (actual != wanted.native() && equalsIgnoringCase(actual, wanted.native())) {
        diagnostics.add(Severity::Warning, place, "'{}' differs in letter case from the file; write '{}'",
                        written,
                        found->lexically_normal().lexically_relative(folder.lexically_normal()).native());
    }
    return found->lexically_normal();
}

} // namespace kiln
