#include "tools/editor/model/user_files.h"

#include <fcntl.h>
#include <sys/file.h>

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"
#include "runtime/core/user_folders.h"
#include "tools/common/converter_program.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

constexpr size_t kSizeDigits = 16;

fs::path madeUserFolder(UserFolder kind) {
    fs::path folder = userFolder(kind);
    std::error_code showsLater;
    fs::create_directories(folder, showsLater);
    return folder;
}

fs::path preferencesPath(const std::string& program) {
    return madeUserFolder(UserFolder::Settings) / (program + ".json");
}

fs::path stateFolder() {
    return madeUserFolder(UserFolder::State);
}

} // namespace

fs::path viewSettingsPath(const std::string& program, const fs::path& file) {
    return madeUserFolder(UserFolder::Settings) /
           fmt::format("{}-{:016x}.json", program, Digest::of(file.native()).low);
}

Preferences Preferences::load(const std::string& program) {
    const Result<MappedFile> file = MappedFile::open(preferencesPath(program));
    try {
        const Json json = Json::parse(file ? asText(file->bytes()) : "");
        return {json.at("recentFiles"), std::clamp(json.at("zoom").get<float>(), 0.5F, 4.0F)};
    } catch (const Json::exception&) {
        return {};
    }
}

void Preferences::save(const std::string& program) const {
    (void)writeFileAtomically(preferencesPath(program),
                              asBytes(toJsonText({{"recentFiles", recentFiles}, {"zoom", zoom}})));
}

void Preferences::noteOpened(const std::string& path) {
    std::erase(recentFiles, path);
    recentFiles.insert(recentFiles.begin(), path);
    recentFiles.resize(std::min<size_t>(recentFiles.size(), 10));
}

Status RecoveryCopy::write(const std::string& path, std::string_view content, std::string_view companions) {
    if (lock_ < 0) {
        // The copy is replaced whole each time, so the lock needs a file of its own.
        std::string name = stateFolder() / (program_ + "-XXXXXX");
        lock_ = Descriptor(mkostemp(name.data(), O_CLOEXEC));
        if (lock_ < 0)
            return Error{fmt::format("cannot write in {}: {}; free some space", stateFolder().native(),
                                     std::strerror(errno))};
        flock(lock_, LOCK_EX);
        lockPath_ = name;
    }
    return writeFileAtomically(
        lockPath_.native() + ".unsaved",
        asBytes(fmt::format("{}{}{:0{}}{}{}", path, '\0', content.size(), kSizeDigits, content, companions)));
}

void RecoveryCopy::discard() {
    if (lock_ >= 0) Orphan{lockPath_.native() + ".unsaved"}.discard();
    lock_ = Descriptor();
}

void RecoveryCopy::Orphan::discard() const {
    unlink(copy.c_str());
    unlink(fs::path(copy).replace_extension().c_str());
}

std::vector<RecoveryCopy::Orphan> RecoveryCopy::findOrphans(const std::string& program) {
    std::vector<Orphan> orphans;
    std::error_code error;
    for (fs::directory_iterator entry(stateFolder(), error), end; entry != end; entry.increment(error)) {
        const fs::path& copy = entry->path();
        if (copy.extension() != ".unsaved" || !copy.filename().native().starts_with(program + "-")) continue;
        const Descriptor lock(open(fs::path(copy).replace_extension().c_str(), O_RDONLY | O_CLOEXEC));
        const Result<MappedFile> file = MappedFile::open(copy);
        if (!file || (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0)) continue;
        const std::string_view text = asText(file->bytes());
        const size_t gap = text.find('\0');
        if (gap == std::string_view::npos || text.size() < gap + 1 + kSizeDigits) continue;
        const std::string_view rest = text.substr(gap + 1 + kSizeDigits);
        const auto size = size_t(
            std::clamp(parseNumber(text.substr(gap + 1, kSizeDigits)).value_or(0), 0.0, double(rest.size())));
        orphans.push_back({copy, std::string(text.substr(0, gap)), std::string(rest.substr(0, size)),
                           std::string(rest.substr(size))});
    }
    return orphans;
}

} // namespace kiln
