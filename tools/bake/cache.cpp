#include "tools/bake/cache.h"

#include <fcntl.h>
#include <sys/file.h>

#include "runtime/core/descriptor.h"
#include "runtime/core/staged_file.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Changes with the layout of any entry, so that different versions of Kiln can share a folder.
constexpr const char* kLayoutFolder = "v1";
constexpr size_t kRecordsPerKey = 16;
constexpr std::string_view kBackupTag =
    "Signature: 8a477f597d28d172789f06886806bc55\n# Kiln's cache. It is safe to delete.\n";

Status writeUnsynced(const fs::path& path, Bytes content) {
    Result<StagedFile> file = StagedFile::create(path);
    if (!file) {
        std::error_code showsBelow;
        fs::remove(path, showsBelow);
        fs::create_directories(path.parent_path(), showsBelow);
        file = StagedFile::create(path);
    }
    const Status written = file ? file->append(content) : file.error();
    return written ? file->commit() : written;
}

void requireWritten(const Status& written, const fs::path& cache) {
    if (written) return;
    const std::string_view message = written.error().message;
    throw InputError(
        {cache},
        "this is the cache, and Kiln {}; free some space, name another with --cache, or if users share it, "
        "run chmod -R g+w on it and bake with umask 002",
        message.substr(0, message.find(';')));
}

void markUsed(const fs::path& path) {
    utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
}

} // namespace

Cache::Cache(const fs::path& folder) : folder_(fs::absolute(folder).lexically_normal()) {
    std::error_code error;
    if (fs::is_directory(folder_ / kLayoutFolder, error)) return;
    fs::create_directories(folder_ / kLayoutFolder, error);
    if (error)
        throw InputError({folder}, "cannot make the cache here: {}; name another folder with --cache",
                         error.message());
    // Backup programs skip a folder with this file.
    (void)writeUnsynced(folder_ / kLayoutFolder / "CACHEDIR.TAG", asBytes(kBackupTag));
}

fs::path Cache::defaultFolder() {
    const std::pair<const char*, const char*> choices[] = {
        {"KILN_CACHE", ""}, {"XDG_CACHE_HOME", "kiln"}, {"HOME", ".cache/kiln"}};
    for (const auto& [variable, below] : choices) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != 0)
            return fs::path(value) / below;
    }
    throw InputError({"kiln-bake"},
                     "HOME is not set, so there is no place for the cache; name one with --cache");
}

fs::path Cache::entryPath(const Digest& name, std::string_view extension) const {
    const std::string hex = name.hex();
    return fmt::format("{}/{}/{:.2}/{}{}", folder_.native(), kLayoutFolder, hex, hex, extension);
}

Output Cache::store(Bytes baked) const {
    const Output output{Digest::of(baked), baked.size(), viewAs<FileHeader>(baked)[0].checksum};
    requireWritten(writeUnsynced(pathOf(output), baked), folder_);
    return output;
}

bool Cache::holds(const Output& output) const {
    const std::optional<FileStamp> stamp = FileStamp::of(pathOf(output));
    return stamp && uint64_t(stamp->size) == output.size;
}

void Cache::keep(const Output& output) const {
    markUsed(pathOf(output));
}

bool Cache::read(const Output& output, const std::function<void(Bytes)>& use) const {
    const fs::path path = pathOf(output);
    const auto useIfWhole = [&](Bytes bytes) {
        if (Digest::of(bytes) != output.content) return unlink(path.c_str()), false;
        markUsed(path);
        use(bytes);
        return true;
    };
    if (output.size <= kLargestCopied) {
        alignas(kChunkAlignment) std::array<std::byte, kLargestCopied + 1> copy;
        const ssize_t size = ::read(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
                                    copy.data(), copy.size());
        return useIfWhole(std::span(copy).first(size_t(std::max<ssize_t>(size, 0))));
    }
    const Result<MappedFile> file = MappedFile::open(path);
    if (file) file->prefault();
    return useIfWhole(file ? file->bytes() : Bytes());
}

std::optional<std::string> Cache::readChecked(const fs::path& path) {
    const Result<MappedFile> file = MappedFile::open(path);
    if (!file || file->bytes().size() < sizeof(uint64_t)) return std::nullopt;
    const Bytes content = file->bytes().first(file->bytes().size() - sizeof(uint64_t));
    if (hashBytes(content) != loadUnaligned<uint64_t>(content.data() + content.size())) return std::nullopt;
    markUsed(path);
    return std::string(asText(content));
}

Status Cache::writeChecked(const fs::path& path, std::string bytes) {
    bytes += toArchive(hashBytes(asBytes(bytes)));
    return writeUnsynced(path, asBytes(bytes));
}

std::vector<Record> Cache::records(const Digest& key) const {
    const std::optional<std::string> bytes = readChecked(entryPath(key, ".records"));
    return (bytes ? fromArchive<std::vector<Record>>(*bytes) : std::nullopt).value_or(std::vector<Record>());
}

void Cache::addRecord(const Digest& key, const Record& record) const {
    // Of two bakes that do this at once one may lose its record, which costs one conversion later.
    std::vector<Record> all = records(key);
    std::erase_if(all, [same = toArchive(record)](const Record& other) { return toArchive(other) == same; });
    all.insert(all.begin(), record);
    all.resize(std::min(all.size(), kRecordsPerKey));
    requireWritten(writeChecked(entryPath(key, ".records"), toArchive(all)), folder_);
}

void Cache::trim(uint64_t addedBytes, uint64_t limit) const {
    // Measuring a large cache takes long, so a running total says when to.
    const Descriptor counter(
        open((folder_ / kLayoutFolder / "size").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (counter < 0) return;
    flock(counter, LOCK_EX);
    std::array<uint64_t, 2> stored{};
    const bool isKnown =
        pread(counter, stored.data(), sizeof stored, 0) == sizeof stored && stored[0] == ~stored[1];
    uint64_t total = stored[0] + addedBytes;
    if (!isKnown || total > limit) total = removeOldest(limit);
    stored = {total, ~total};
    if (pwrite(counter, stored.data(), sizeof stored, 0) != sizeof stored) (void)!ftruncate(counter, 0);
}

uint64_t Cache::removeOldest(uint64_t limit) const {
    std::vector<std::tuple<int64_t, uint64_t, std::string>> entries;
    uint64_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder_ / kLayoutFolder, error), end; entry != end;
         entry.increment(error)) {
        struct stat status {};
        if (entry.depth() == 0 || lstat(entry->path().c_str(), &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        // Another bake may be writing it.
        if (entry->path().extension() == ".tmp" && status.st_mtime + 3600 > std::time(nullptr)) continue;
        entries.emplace_back(FileStamp::of(status).modifiedNanoseconds, status.st_size, entry->path());
        total += uint64_t(status.st_size);
    }
    if (total <= limit) return total;
    std::ranges::sort(entries);
    // Going some way below saves doing this on every bake.
    for (auto entry = entries.begin(); entry != entries.end() && total > limit / 10 * 9; ++entry) {
        if (unlink(std::get<2>(*entry).c_str()) == 0) total -= std::get<1>(*entry);
    }
    return total;
}

} // namespace kiln
