#pragma once

#include <cmath>
#include <memory_resource>
#include <vector>

#include "formats/layout.h"

// The stream that saves and replays are made of: values in a row, and sections that a reader can skip.
namespace kiln {

class PlainWriter {
public:
    explicit PlainWriter(std::pmr::memory_resource* memory = std::pmr::get_default_resource())
        : bytes_(memory) {}

    /// The values must have no padding.
    template <class... Values>
    void write(const Values&... values) {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (append(std::as_bytes(std::span(&values, 1))), ...);
    }
    void text(std::string_view text) { block(std::as_bytes(std::span(text))); }
    void block(Bytes bytes) {
        write(uint32_t(bytes.size()));
        append(bytes);
    }

    /// A tag, and a block that holds what `fill` writes. If that is nothing, so is the section.
    template <class Fill>
    void section(uint32_t tag, Fill fill) {
        write(tag, uint32_t{0});
        const size_t start = size_;
        fill();
        const auto size = uint32_t(size_ - start);
        std::memcpy(bytes_.data() + start - sizeof size, &size, sizeof size);
        if (size == 0) size_ -= sizeof tag + sizeof size;
    }

    Bytes bytes() const { return {bytes_.data(), size_}; }
    /// Drops what came after the first `size` bytes, and keeps its memory.
    void truncate(size_t size) { size_ = size; }

private:
    void append(Bytes more) {
        if (more.empty()) return;
        if (more.size() > bytes_.size() - size_) bytes_.resize(2 * (size_ + more.size()));
        std::memcpy(bytes_.data() + size_, more.data(), more.size());
        size_ += more.size();
    }

    std::pmr::vector<std::byte> bytes_;
    size_t size_ = 0;
};

/// Reads bytes of any origin. After a fault it gives zeros and has ended, and so has every reader that shares
/// its flag, so that one check at the end is enough.
class PlainReader {
public:
    PlainReader(Bytes bytes, bool& damaged) : rest_(bytes), damaged_(&damaged) {}

    /// For types whose every bit pattern is harmless.
    template <class T>
    T read() {
        static_assert(!std::is_same_v<T, bool>);
        const Bytes bytes = take(sizeof(T));
        return bytes.empty() ? T{} : loadUnaligned<T>(bytes.data());
    }
    bool flag() { return read<uint8_t>() != 0; }
    /// For a type made of floats alone. Each must lie within a billion of 0.
    template <class T>
    T floats() {
        const T value = read<T>();
        for (size_t at = 0; at < sizeof value; at += sizeof(float))
            require(std::abs(loadUnaligned<float>(reinterpret_cast<const std::byte*>(&value) + at)) <= 1e9F);
        return *damaged_ ? T{} : value;
    }
    Bytes block() { return take(read<uint32_t>()); }
    std::string_view text() {
        const Bytes bytes = block();
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

    /// Calls `visit(tag, reader)` for each section from here to the end.
    template <class Visit>
    void eachSection(Visit visit) {
        while (hasMore()) {
            const auto tag = read<uint32_t>();
            PlainReader inner(block(), *damaged_);
            if (!*damaged_) visit(tag, inner);
        }
    }

    bool hasMore() const { return !rest_.empty() && !*damaged_; }
    bool require(bool holds) {
        *damaged_ |= !holds;
        return !*damaged_;
    }

private:
    Bytes take(size_t size) {
        if (!require(size <= rest_.size())) return {};
        const Bytes taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    Bytes rest_;
    bool* damaged_;
};

} // namespace kiln
