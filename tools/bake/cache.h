#pragma once

#include "runtime/core/mapped_file.h"
#include "tools/bake/record.h"

namespace kiln {

/// To map a smaller asset costs more than to copy it.
constexpr size_t kLargestCopied = 128 << 10;

/// A folder of baked files named by their content, and of records that lead to them. Entries are written
/// whole and never synced; a damaged one reads as absent. Any number of bakes may share it without waiting.
class Cache {
public:
    /// Makes the folder. Throws InputError.
    explicit Cache(const std::filesystem::path& folder);

    /// $KILN_CACHE, or else "kiln" in the user's cache folder.
    static std::filesystem::path defaultFolder();

    const std::filesystem::path& folder() const { return folder_; }
    std::filesystem::path pathOf(const Output& output) const { return entryPath(output.content, ".baked"); }

    /// Throws InputError.
    Output store(Bytes baked) const;
    bool holds(const Output& output) const;
    /// Marks it as used.
    void keep(const Output& output) const;
    /// Checks it, marks it as used and passes it to `use`. Returns false, and removes it, if it is damaged.
    bool read(const Output& output, const std::function<void(Bytes)>& use) const;

    /// Newest first.
    std::vector<Record> records(const Digest& key) const;
    void addRecord(const Digest& key, const Record& record) const;

    /// Notes are for speed alone, so failing to write one is no error.
    template <class Note>
    std::optional<Note> readNote(const Digest& key) const {
        const std::optional<std::string> bytes = readChecked(entryPath(key, ".note"));
        return bytes ? fromArchive<Note>(*bytes) : std::nullopt;
    }
    template <class Note>
    void writeNote(const Digest& key, const Note& note) const {
        (void)writeChecked(entryPath(key, ".note"), toArchive(note));
    }

    /// Counts `addedBytes` more. If that passes the limit, removes what has gone unused longest.
    void trim(uint64_t addedBytes, uint64_t limit) const;

private:
    std::filesystem::path entryPath(const Digest& name, std::string_view extension) const;
    static std::optional<std::string> readChecked(const std::filesystem::path& path);
    static Status writeChecked(const std::filesystem::path& path, std::string bytes);
    uint64_t removeOldest(uint64_t limit) const;

    std::filesystem::path folder_;
};

} // namespace kiln
