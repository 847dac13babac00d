#include "tools/bake/source_tree.h"

#include <dirent.h>
#include <fcntl.h>

#include <chrono>

#include "tools/common/parallel.h"
#include "tools/common/text.h"
#include "tools/common/xml_document.h"

namespace kiln {
namespace {

constexpr int64_t kSecond = 1'000'000'000;

/// A sum does not depend on the order in which a folder lists its files.
void addTo(Digest& sum, const Digest& more) {
    sum = {sum.low + more.low, sum.high + more.high};
}

} // namespace

SourceTree::SourceTree(const Project& project, const std::vector<std::string>& excluded)
    : project_(project),
      startNanoseconds_(
          std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count()) {
    for (const std::string& path : excluded) excluded_.insert(pathFromRoot(project.root, path));
    std::vector<std::pair<dev_t, ino_t>> above;
    list(open(project.root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "", above);
}

void SourceTree::list(int descriptor, const std::string& prefix,
                      std::vector<std::pair<dev_t, ino_t>>& above) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(descriptor >= 0 ? fdopendir(descriptor) : nullptr,
                                                     closedir);
    struct stat status {};
    if (descriptor < 0 || !folder || fstat(descriptor, &status) != 0) {
        problems_.push_back({Severity::Error,
                             {prefix},
                             fmt::format("cannot list this folder: {}; check its permissions, or <ignore> it",
                                         std::strerror(errno))});
        return;
    }
    // A link may lead back up, and a build folder holds copies of sources.
    const auto has = [&](const char* name) {
        return !prefix.empty() && faccessat(descriptor, name, F_OK, 0) == 0;
    };
    if (std::ranges::count(above, std::pair(status.st_dev, status.st_ino)) > 0 || has("CMakeCache.txt") ||
        has("CACHEDIR.TAG"))
        return skipped_.push_back(lowercase(prefix));
    above.emplace_back(status.st_dev, status.st_ino);
    folders_.push_back(prefix);
    while (const dirent* entry = readdir(folder.get())) {
        if (entry->d_name[0] == '.' || fstatat(descriptor, entry->d_name, &status, 0) != 0) continue;
        std::string path = prefix + entry->d_name;
        if (excluded_.contains(path) || (S_ISDIR(status.st_mode) && project_.ignores(path))) {
            skipped_.push_back(lowercase(path));
        } else if (S_ISDIR(status.st_mode)) {
            list(openat(descriptor, entry->d_name, O_RDONLY | O_DIRECTORY | O_CLOEXEC), path + "/", above);
        } else if (S_ISREG(status.st_mode)) {
            addFile(std::move(path), FileStamp::of(status));
        }
    }
    above.pop_back();
}

void SourceTree::addFile(std::string path, const FileStamp& stamp) {
    const std::pair<Digest, FileStamp> both(Digest::of(path), stamp);
    addTo(nameFingerprint_, both.first);
    addTo(fingerprint_, Digest::of(std::as_bytes(std::span(&both, 1))));
    settled_ &= isSettled(stamp);
    listed_.push_back({std::move(path), stamp});
}

bool SourceTree::isSettled(const FileStamp& stamp) const {
    // Linux stamps files by a clock that ticks every 10 ms at worst, and FAT every two seconds.
    const int64_t tick = stamp.changedNanoseconds % (kSecond / 100) == 0 ? 2 * kSecond : kSecond / 50;
    return stamp.changedNanoseconds + tick < startNanoseconds_;
}

void SourceTree::recall(const std::vector<FileState>& remembered) {
    std::ranges::sort(listed_, {}, &FileState::path);
    byPath_.reserve(listed_.size());
    for (FileState& state : listed_) byPath_[state.path] = &state;
    for (const FileState& old : remembered) {
        FileState* state = findListed(old.path);
        if (state == nullptr) rememberedOutside_[old.path] = old;
        if (state == nullptr || state->stamp != old.stamp) continue;
        state->content = old.content;
        state->xmlRoot = old.xmlRoot;
    }
}

std::vector<FileState> SourceTree::known() const {
    std::vector<FileState> states = outsideFiles();
    states.insert(states.end(), listed_.begin(), listed_.end());
    std::erase_if(
        states, [&](const FileState& state) { return state.content == Digest() || !isSettled(state.stamp); });
    return states;
}

std::vector<FileState> SourceTree::outsideFiles() const {
    std::vector<FileState> states;
    states.reserve(outside_.size());
    for (const auto& entry : outside_) states.push_back(entry.second);
    return states;
}

FileState* SourceTree::findListed(std::string_view path) {
    const auto found = byPath_.find(path);
    return found != byPath_.end() ? found->second : nullptr;
}

void SourceTree::read(FileState& state) const {
    // A mapping would crash if the file were cut short meanwhile.
    const Result<MappedFile> file = MappedFile::open(project_.root / state.path, MappedFile::Mode::Copy);
    if (!file) return;
    state.content = Digest::of(file->bytes());
    if (lowercase(state.path).ends_with(".xml")) state.xmlRoot = peekXmlRoot(file->bytes());
}

const FileState& SourceTree::stateOf(const std::string& path) {
    FileState* state = findListed(path);
    if (state == nullptr) {
        const auto [entry, isNew] = outside_.try_emplace(path, FileState{path});
        state = &entry->second;
        if (isNew) state->stamp = FileStamp::of(project_.root / path).value_or(FileStamp());
        if (isNew && rememberedOutside_[path].stamp == state->stamp)
            state->content = rememberedOutside_[path].content;
        settled_ &= isSettled(state->stamp);
    }
    if (state->content == Digest()) read(*state);
    return *state;
}

void SourceTree::hashAll(std::span<const std::string_view> paths) {
    std::vector<FileState*> unread;
    for (const std::string_view path : paths) {
        if (FileState* state = findListed(path); state != nullptr && state->content == Digest())
            unread.push_back(state);
    }
    parallelFor(unread.size(), [&](size_t index) { read(*unread[index]); });
}

bool SourceTree::stillFinds(const FileSearch& search) {
    const std::optional<std::filesystem::path> found =
        finder_.find(project_.root / search.folder, search.written);
    return (found ? pathFromRoot(project_.root, *found) : "") == search.found;
}

bool SourceTree::covers(const FileSearch& search) const {
    std::string path = search.written.starts_with('/') || search.folder.empty()
                           ? search.written
                           : search.folder + "/" + search.written;
    std::ranges::replace(path, '\\', '/');
    if (path.find("./") != std::string::npos) path = std::filesystem::path(path).lexically_normal();
    if (path.starts_with('/') || path.starts_with('.') || path.find("/.") != std::string::npos) return false;
    return skipped_.empty() ||
           std::ranges::none_of(skipped_, [folded = lowercase(path)](const std::string& skipped) {
               return folded.starts_with(skipped);
           });
}

} // namespace kiln
