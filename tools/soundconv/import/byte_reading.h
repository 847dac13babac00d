#pragma once

#include <algorithm>
#include <cstdio>

#include "tools/common/diagnostics.h"
#include "tools/common/text.h"

namespace kiln {

/// What follows the first `count` bytes, which is nothing if there are fewer.
constexpr std::string_view after(std::string_view bytes, size_t count) {
    return bytes.substr(std::min(count, bytes.size()));
}

/// The number in `size` bytes at `offset`. Bytes past the end are left out.
constexpr uint64_t bigEndianAt(std::string_view bytes, size_t offset, size_t size) {
    uint64_t value = 0;
    for (const char byte : after(bytes, offset).substr(0, size)) value = value << 8 | uint8_t(byte);
    return value;
}

constexpr uint64_t littleEndianAt(std::string_view bytes, size_t offset, size_t size) {
    const std::string_view field = after(bytes, offset).substr(0, size);
    uint64_t value = 0;
    for (size_t at = 0; at < field.size(); ++at) value |= uint64_t(uint8_t(field[at])) << (8 * at);
    return value;
}

inline InputError cutShort(const std::string& file, std::string_view evidence) {
    return {{file}, "it is cut short: {}; copy or export it again", evidence};
}

/// Bytes in memory, for decoders that want to read and seek as in a file.
struct MemoryFile {
    static MemoryFile& from(void* handle) { return *static_cast<MemoryFile*>(handle); }

    size_t read(void* out, size_t count) {
        const size_t copied = after(content, size_t(position)).copy(static_cast<char*>(out), count);
        position += int64_t(copied);
        return copied;
    }

    /// As lseek.
    int64_t seek(int64_t offset, int whence) {
        int64_t origin = 0;
        if (whence == SEEK_CUR) origin = position;
        if (whence == SEEK_END) origin = int64_t(content.size());
        if (offset < -origin || offset > INT64_MAX - origin) return -1;
        return position = origin + offset;
    }

    std::string_view content;
    int64_t position = 0;
};

} // namespace kiln
