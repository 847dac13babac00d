#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "formats/layout.h"
#include "tools/common/diagnostics.h"

// The bytes of the baker's own notes and messages. A struct takes part by having `members(self)`.
namespace kiln {

/// A new member of Diagnostic stops this compiling, and so cannot be left behind in a worker.
auto membersOfDiagnostic(auto& diagnostic) {
    auto& [severity, place, message, isEcho] = diagnostic;
    return std::tie(severity, place.file, place.line, message, isEcho);
}

class ArchiveWriter {
public:
    template <class T>
    void add(const T& value) {
        if constexpr (requires { T::members(value); }) {
            std::apply([&](const auto&... members) { (add(members), ...); }, T::members(value));
        } else if constexpr (std::is_same_v<T, Diagnostic>) {
            std::apply([&](const auto&... members) { (add(members), ...); }, membersOfDiagnostic(value));
        } else if constexpr (std::is_same_v<T, std::string>) {
            add(uint32_t(value.size()));
            bytes += value;
        } else if constexpr (requires { T().emplace_back(); }) {
            add(uint32_t(value.size()));
            for (const auto& item : value) add(item);
        } else {
            static_assert(std::has_unique_object_representations_v<T>);
            append(&value, sizeof value);
        }
    }

    std::string bytes;

private:
    /// Inlined, GCC 12 takes this for a write past a short string's own room.
    [[gnu::noinline]] void append(const void* data, size_t size) {
        bytes.append(static_cast<const char*>(data), size);
    }
};

class ArchiveReader {
public:
    explicit ArchiveReader(std::string_view bytes) : rest_(bytes) {}

    template <class T>
    void take(T& value) {
        if constexpr (requires { T::members(value); }) {
            std::apply([&](auto&... members) { (take(members), ...); }, T::members(value));
        } else if constexpr (std::is_same_v<T, Diagnostic>) {
            std::apply([&](auto&... members) { (take(members), ...); }, membersOfDiagnostic(value));
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = takeBytes(takeCount());
        } else if constexpr (requires { value.emplace_back(); }) {
            value.resize(takeCount());
            for (auto& item : value) take(item);
        } else {
            takeBytes(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        }
    }

    bool finished() const { return whole_ && rest_.empty(); }

private:
    uint32_t takeCount() {
        uint32_t count = 0;
        take(count);
        whole_ &= count <= rest_.size();
        return whole_ ? count : 0;
    }
    std::string_view takeBytes(size_t count) {
        whole_ &= count <= rest_.size();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    bool whole_ = true;
};

template <class T>
std::string toArchive(const T& value) {
    ArchiveWriter writer;
    writer.add(value);
    return std::move(writer.bytes);
}

template <class T>
std::optional<T> fromArchive(std::string_view bytes) {
    ArchiveReader reader(bytes);
    T value{};
    reader.take(value);
    return reader.finished() ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace kiln
