#pragma once

#include <glm/glm.hpp>
#include <memory>

#include "tools/common/chunk_writer.h"
#include "tools/modelconv/fbx/record.h"

namespace kiln::fbx {

/// Whether the bytes start as an FBX file of any version does.
bool looksLikeFbx(Bytes content);

/// The records of one file, and their values whatever the encoding. It refers to `content`.
class File {
public:
    File(Bytes content, std::string name);
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() = default;

    const Record& root() const { return root_; }
    int version() const { return version_; }
    bool isAscii() const { return encoding_ == Encoding::Ascii; }

    Place place(const Record& record) const { return {name_, isAscii() ? record.position : 0}; }
    [[noreturn]] void fail(const Record& record, std::string_view problem) const;

    std::vector<Value> values(const Record& record) const;
    /// UTF-8, with escapes undone.
    std::string text(const Value& value) const;
    std::string text(const Record& record) const;
    double number(const Record& record, double fallback) const;
    /// An embedded file.
    ByteVector blob(const Record& record) const;

    /// All the record's numbers, whether stored as an array or one by one. `Element` is an integer,
    /// float, double or a vector of floats.
    template <class Element>
    std::vector<Element> array(const Record& record) const;

private:
    std::optional<Value> take(const Record& record, std::string_view& payload) const;
    void refuseUnsupportedVersion() const;

    template <class Scalar, class Element>
    std::vector<Element> binaryArray(const Record& record, const Value& value) const;

    std::string name_;
    std::string decodedText_;
    Encoding encoding_ = Encoding::Ascii;
    int version_ = 0;
    Record root_;
    mutable size_t inflatableBytes_ = 0;
};

/// 0 for NaN; huge values are clamped.
inline int toInt(double value) {
    return std::isnan(value) ? 0 : int(std::clamp(value, -2147483647.0, 2147483647.0));
}

} // namespace kiln::fbx
