#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "formats/container.h"
#include "tools/common/diagnostics.h"
#include "tools/common/hash_index.h"

namespace kiln {

using ByteVector = std::vector<std::byte>;

template <class Record>
using RecordVector = std::vector<Record>;

/// Assembles a baked file. What is added must live until finish().
class ChunkWriter {
public:
    explicit ChunkWriter(FileKind kind) : kind_(kind) {}

    /// An empty array gets no chunk.
    template <class Record>
    void add(ChunkId<Record> id, std::type_identity_t<std::span<const Record>> records) {
        if (records.empty()) return;
        entries_.push_back({id.tag, id.version, 0, records.size_bytes()});
        payloads_.push_back(std::as_bytes(records));
    }

    /// `following` is the size of one more chunk, which the caller writes after what is returned.
    ByteVector finish(std::optional<std::pair<ChunkId<std::byte>, uint64_t>> following = {});

private:
    FileKind kind_;
    std::vector<ChunkEntry> entries_;
    std::vector<Bytes> payloads_;
};

/// Throws InputError, blaming `input`, unless what was baked from it passes the verifier.
void requireUsable(Bytes baked, const std::string& input);

/// Builds a STRS chunk, storing each text once.
class StringTable {
public:
    /// `source` is blamed if two texts have one hash.
    explicit StringTable(Place source) : source_(std::move(source)) {}

    Name add(std::string_view text);
    const std::vector<char>& letters() const { return letters_; }

private:
    Place source_;
    std::vector<char> letters_;
    std::vector<Range> texts_;
    HashIndex byHash_;
};

/// Pads `bytes` with zeros to `alignment`, appends `more` and returns where that starts.
size_t appendAligned(ByteVector& bytes, Bytes more, size_t alignment);

template <class Item>
void sortAndDropRepeats(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

template <class Record>
Range appendRange(std::vector<Record>& records, std::type_identity_t<std::span<const Record>> more) {
    const Range range{uint32_t(records.size()), uint32_t(more.size())};
    records.insert(records.end(), more.begin(), more.end());
    return range;
}

} // namespace kiln
