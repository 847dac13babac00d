#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>

namespace kiln {

static_assert(std::endian::native == std::endian::little, "baked files are used in place");

using Bytes = std::span<const std::byte>;

/// An index that refers to nothing.
constexpr uint32_t kNone = 0xffffffff;

constexpr uint32_t fourCc(std::string_view tag) {
    return uint32_t(tag[0]) | uint32_t(tag[1]) << 8 | uint32_t(tag[2]) << 16 | uint32_t(tag[3]) << 24;
}

/// 64-bit FNV-1a, which a game can also work out at compile time.
/// Given the hash of one text, it gives that of the two joined.
constexpr uint64_t hashName(std::string_view text, uint64_t hash = 0xcbf29ce484222325) {
    for (const char letter : text) hash = (hash ^ uint8_t(letter)) * 0x100000001b3;
    return hash;
}

/// A run of records in another chunk.
struct Range {
    uint32_t first = 0;
    uint32_t count = 0;
};

/// UTF-8 text in the STRS chunk, and its hash.
struct Name {
    uint64_t hash = hashName("");
    Range text;
};

template <class Record>
using RecordSpan = std::span<const Record>;

/// The index of the first of `records` with this name, or kNone.
template <class Record>
uint32_t findByName(std::span<const Record> records, std::string_view name) {
    const uint64_t hash = hashName(name);
    for (uint32_t index = 0; index < records.size(); ++index) {
        if (records[index].name.hash == hash) return index;
    }
    return kNone;
}

/// Whether `count` items from `first` lie among `size` items. Cannot overflow.
constexpr bool fits(uint64_t first, uint64_t count, uint64_t size) {
    return first <= size && count <= size - first;
}

template <class T>
std::span<T> slice(std::span<T> items, Range range) {
    return items.subspan(range.first, range.count);
}

template <class T>
std::span<const T> viewAs(Bytes bytes) {
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
}

template <class T>
T loadUnaligned(const std::byte* at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

} // namespace kiln

/// KILN_ASSERT_LAYOUT(Type, size, field, offset, field, offset, ...) pins a baked record.
#define KILN_ASSERT_LAYOUT(Type, size, ...)             \
    static_assert(std::is_trivially_copyable_v<Type> && \
                  sizeof(Type) == (size)KILN_RESCAN(KILN_FIELDS(Type, __VA_ARGS__)))
#define KILN_FIELDS(Type, field, offset, ...) \
    &&offsetof(Type, field) == (offset)__VA_OPT__(KILN_MORE_FIELDS KILN_PARENS(Type, __VA_ARGS__))
#define KILN_MORE_FIELDS() KILN_FIELDS
#define KILN_PARENS ()
#define KILN_RESCAN(...) KILN_RESCAN4(KILN_RESCAN4(KILN_RESCAN4(KILN_RESCAN4(__VA_ARGS__))))
#define KILN_RESCAN4(...) KILN_RESCAN1(KILN_RESCAN1(KILN_RESCAN1(KILN_RESCAN1(__VA_ARGS__))))
#define KILN_RESCAN1(...) __VA_ARGS__

KILN_ASSERT_LAYOUT(kiln::Range, 8, first, 0, count, 4);
KILN_ASSERT_LAYOUT(kiln::Name, 16, hash, 0, text, 8);
