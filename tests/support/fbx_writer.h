#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// Writes FBX with none of the importer's code, so that the two check each other.
namespace kiln::test {

struct ObjectName {
    std::string objectClass;
    std::string name;
};

using Ints = std::vector<int32_t>;
using Longs = std::vector<int64_t>;
using Floats = std::vector<float>;
using Doubles = std::vector<double>;
using FbxValue =
    std::variant<int32_t, int64_t, double, char, std::string, ObjectName, Ints, Longs, Floats, Doubles>;

struct FbxRecord {
    /// The first child with this name, made if there is none.
    FbxRecord& operator[](const std::string& childName);
    FbxRecord& add(const std::string& childName, std::vector<FbxValue> childValues = {});

    std::string name;
    std::vector<FbxValue> values;
    std::vector<FbxRecord> children;
};

enum class FbxEncoding { Ascii, Binary, BigEndian, Deflated };

std::string writeFbx(const FbxRecord& root, int version, FbxEncoding encoding);

} // namespace kiln::test
