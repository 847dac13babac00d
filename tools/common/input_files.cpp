#include "tools/common/input_files.h"

#include <utf8proc.h>

#include <algorithm>

#include "tools/common/diagnostics.h"
#include "tools/common/text.h"

namespace kiln {

namespace fs = std::filesystem;

namespace {

/// macOS stores an accent apart from its letter, where people type the two as one.
std::string foldFileName(const std::string& name) {
    if (isAscii(name)) return lowercase(name);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(toUtf8(name).c_str())), std::free);
    return lowercase(composed ? reinterpret_cast<const char*>(composed.get()) : name);
}

} // namespace

std::optional<fs::path> FileFinder::findEntry(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const fs::path listed = folder.empty() ? "." : folder;
    Listing& listing = listings_[listed];
    if (const std::optional<FileStamp> stamp = FileStamp::of(listed); stamp != listing.stamp) {
        listing = {stamp};
        for (fs::directory_iterator entry(listed, error), end; entry != end; entry.increment(error)) {
            const std::string own = entry->path().filename();
            // A folder's order varies between machines, so the first by name wins.
            std::string& best = listing.byFoldedName.try_emplace(foldFileName(own), own).first->second;
            best = std::min(best, own);
        }
    }
    const auto found = listing.byFoldedName.find(foldFileName(name));
    return found != listing.byFoldedName.end() ? std::optional(folder / found->second) : std::nullopt;
}

std::optional<fs::path> FileFinder::find(const fs::path& folder, std::string_view written) {
    std::string slashed(written);
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.empty() || slashed.find('\0') != std::string::npos) return std::nullopt;
    std::optional<fs::path> found = folder;
    for (const fs::path& name : fs::path(slashed)) {
        if (found && name != ".") found = findEntry(*found, name);
    }
    std::error_code error;
    return found && fs::is_regular_file(*found, error) ? found : std::nullopt;
}

MappedFile InputFiles::read(const fs::path& path) {
    if (const auto standIn = standIns.find(path); standIn != standIns.end())
        return orThrow(MappedFile::open(standIn->second), path);
    Result<MappedFile> file =
        MappedFile::open(path, contents ? MappedFile::Mode::Copy : MappedFile::Mode::Map);
    (file ? read_ : notFound_).insert(path);
    // No content has a digest of zero.
    if (contents) contents->emplace(path, file ? Digest::of(file->bytes()) : Digest{});
    return orThrow(std::move(file), path);
}

std::optional<fs::path> InputFiles::find(const fs::path& folder, std::string_view written) {
    if (standIns.contains(folder / written)) return folder / written;
    std::optional<fs::path> found = finder->find(folder, written);
    searches_.insert({folder, std::string(written), found.value_or("")});
    std::string slashed(written);
    std::ranges::replace(slashed, '\\', '/');
    if (!found) notFound_.insert(folder / slashed);
    return found;
}

} // namespace kiln
