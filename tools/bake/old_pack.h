#pragma once

#include <unordered_map>

#include "runtime/core/descriptor.h"
#include "tools/bake/cache.h"

namespace kiln {

/// The pack that a bake is about to replace. One that is missing or damaged holds nothing.
class OldPack {
public:
    explicit OldPack(const std::string& path);

    /// Nothing if it did not open.
    std::optional<uint64_t> checksum() const { return checksum_; }
    /// Goes by its table alone.
    bool lists(const Record& record) const { return find(record) != nullptr; }
    /// The asset's bytes, checked, if it is small and unchanged. They last until the next call.
    std::optional<Bytes> readSmall(const Record& record);

private:
    struct Entry {
        uint64_t checksum = 0;
        uint64_t offset = 0; ///< In the file.
    };

    const Entry* find(const Record& record) const;

    std::optional<uint64_t> checksum_;
    Descriptor descriptor_;
    std::unordered_map<uint64_t, Entry> byName_;
    std::vector<std::byte> copy_ = std::vector<std::byte>(kLargestCopied);
};

} // namespace kiln
