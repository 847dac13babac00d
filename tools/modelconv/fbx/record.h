#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "formats/layout.h"
#include "tools/common/diagnostics.h"

// The first layer: both encodings are a tree of named records, each with a list of values.
namespace kiln::fbx {

constexpr size_t kMaxRecordDepth = 64;
constexpr std::string_view kExportAgain = "export it again from the art tool";

enum class Encoding { Ascii, LittleEndian, BigEndian };

struct Record {
    /// The first child with this name, or a record with no name, values or children.
    const Record& operator[](std::string_view childName) const {
        static const Record absent;
        for (const Record& child : children) {
            if (child.name == childName) return child;
        }
        return absent;
    }
    explicit operator bool() const { return !name.empty(); }

    std::string_view name;
    std::string_view payload; ///< The values, still encoded. Most are never needed.
    size_t position = 0;      ///< A line in an ASCII file, a byte offset in a binary one.
    std::vector<Record> children;
};

struct Value {
    enum class Kind {
        Integer,
        Real,
        Text,
        Letter, ///< A bare word, or a binary character. `integer` holds its first byte.
        Array,
        Broken,
    };

    bool isNumber() const { return kind == Kind::Integer || kind == Kind::Real; }

    Kind kind = Kind::Broken;
    int64_t integer = 0;    ///< An array's length.
    double real = 0;        ///< Also set for an integer.
    std::string_view bytes; ///< Of text, or of a binary array as stored.
    char elementType = 0;
    bool deflated = false;
};

/// Read the structure of a whole file, and throw InputError where it is broken.
Record readAsciiRecords(std::string_view text, const std::string& file);
Record readBinaryRecords(std::string_view bytes, const std::string& file);

/// Take the next value off the front of a payload.
std::optional<Value> takeAsciiValue(std::string_view& payload);
std::optional<Value> takeBinaryValue(std::string_view& payload, Encoding encoding);

constexpr std::string_view kBinaryMagic{"Kaydara FBX Binary  \0\x1a", 22};
constexpr size_t kBinaryHeaderSize = 27;
Encoding binaryEncoding(std::string_view bytes);
uint32_t binaryVersion(std::string_view bytes);

template <class Number>
Number loadNumber(const char* at, Encoding encoding) {
    char bytes[sizeof(Number)];
    std::memcpy(bytes, at, sizeof bytes);
    if (encoding == Encoding::BigEndian) std::reverse(bytes, bytes + sizeof bytes);
    return std::bit_cast<Number>(bytes);
}

} // namespace kiln::fbx
