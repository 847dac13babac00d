#pragma once

#include <glm/glm.hpp>

#include "formats/asset_table.h"

// Attribute descriptions. An entity's values are a record of 32-bit words in VALS, laid out as its class
// says.
namespace kiln {

enum class FieldType : uint32_t {
    Bool, ///< 0 or 1.
    Int,  ///< Signed.
    Float,
    Angle,    ///< A float, in radians.
    String,   ///< A Range in STRS.
    Enum,     ///< The EnumValue's number.
    Flags,    ///< The sum of the EnumValues' numbers.
    Color,    ///< Four floats, linear.
    Vector,   ///< Three floats.
    Curve,    ///< A Range: the first word in VALS, and the number of CurveKeys.
    Gradient, ///< The same, of GradientKeys.
    Interval, ///< Two floats: the least and the most.
    Struct,   ///< Its record, in place.
    Entity,   ///< This and the next three are an index, or kNone.
    Asset,
    Mailbox,
    Path,
    Count,
};

constexpr std::string_view kFieldTypeNames[] = {"bool",   "int",    "float",  "angle",   "string",   "enum",
                                                "flags",  "color",  "vector", "curve",   "gradient", "range",
                                                "struct", "entity", "asset",  "mailbox", "path"};

/// Of one value that is not a struct.
constexpr uint32_t wordCount(FieldType type) {
    if (type == FieldType::Color) return 4;
    if (type == FieldType::Vector) return 3;
    return type == FieldType::String || (type >= FieldType::Curve && type <= FieldType::Interval) ? 2 : 1;
}

struct CurveKey {
    float time = 0;
    float value = 0;
};

struct GradientKey {
    float time = 0;
    glm::vec4 color{1}; ///< Linear.
};
KILN_ASSERT_LAYOUT(GradientKey, 20, time, 0, color, 4);

enum class TypeKind : uint32_t { Enum, Flags, Struct, Class };

enum TypeFlag : uint32_t { kTypeAbstract = 1 };

/// A type comes after its base and after the structs that it holds.
struct Type {
    Name name;
    uint64_t layout = 0; ///< Changes when a name, type or offset in its record does.
    TypeKind kind{};
    uint32_t flags = 0;
    uint32_t base = kNone;
    uint32_t words = 0;    ///< The size of its record.
    uint32_t defaults = 0; ///< The first word of a record in VALS.
    uint32_t reserved = 0;
    Range members; ///< In FILD, inherited ones first; or in ENUM.
    Range oldNames;
    Range label;
    Range help;
};
KILN_ASSERT_LAYOUT(Type, 80, name, 0, layout, 16, kind, 24, flags, 28, base, 32, words, 36, defaults, 40,
                   reserved, 44, members, 48, oldNames, 56, label, 64, help, 72);

enum FieldFlag : uint32_t {
    kFieldList = 1, ///< The record holds a Range: the first word in VALS, and the number of items.
};

struct Field {
    Name name;
    FieldType type{};
    uint32_t flags = 0;
    /// The Type of an enum, flags or struct; the class that an entity must have, or kNone; an asset's
    /// FileKind.
    uint32_t detail = kNone;
    uint32_t offset = 0; ///< In words.
    double least = 0;    ///< In the unit of the source, so degrees for an angle.
    double most = 0;
    Range oldNames;
    Range label;
    Range help;
    Range unit;
    Range widget;
    Range group;
    Range showIf;

    bool isList() const { return (flags & kFieldList) != 0; }
};
KILN_ASSERT_LAYOUT(Field, 104, name, 0, type, 16, flags, 20, detail, 24, offset, 28, least, 32, most, 40,
                   oldNames, 48, label, 56, help, 64, unit, 72, widget, 80, group, 88, showIf, 96);

struct EnumValue {
    Name name;
    uint32_t number = 0; ///< enumNumber(name), or a flag's bit.
    uint32_t reserved = 0;
    Range oldNames;
    Range label;
    Range help;
};
KILN_ASSERT_LAYOUT(EnumValue, 48, name, 0, number, 16, reserved, 20, oldNames, 24, label, 32, help, 40);

/// It follows from the name alone, so that adding and reordering values changes none.
constexpr uint32_t enumNumber(std::string_view name) {
    return uint32_t(hashName(name) ^ hashName(name) >> 32);
}

/// The owner of a mailbox that belongs to whichever entity's field names it.
constexpr uint32_t kOwnMailbox = kNone - 1;

struct Mailbox {
    Name name;
    uint32_t owner = kNone; ///< An entity, kOwnMailbox, or kNone if it is global.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(Mailbox, 24, name, 0, owner, 16, reserved, 20);

constexpr ChunkId<Type> kTypeChunk{fourCc("TYPE")};
constexpr ChunkId<Field> kFieldChunk{fourCc("FILD")};
constexpr ChunkId<EnumValue> kEnumValueChunk{fourCc("ENUM")};
constexpr ChunkId<Name> kOldNameChunk{fourCc("OLDN")};
constexpr ChunkId<Mailbox> kMailboxChunk{fourCc("MBOX")};
constexpr ChunkId<uint32_t> kValueChunk{fourCc("VALS")};

} // namespace kiln
