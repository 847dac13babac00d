#pragma once

#include <algorithm>
#include <map>
#include <unordered_map>

#include "formats/classes.h"
#include "tools/attribconv/setting.h"

// Attribute descriptions as the converters and editors hold them.
namespace kiln {

/// What every type, field and enum value has.
struct Described {
    std::string name;
    std::vector<std::string> oldNames;
    std::string label;
    std::string help;
    SourceLine line;
};

struct SourceEnumValue : Described {
    uint32_t number = 0;
};

struct SourceField : Described {
    FieldType type{};
    bool isList = false;
    std::string typeName;    ///< Of its enum, flags or struct, or the class that an entity must have.
    uint32_t detail = kNone; ///< As in Field.
    double least = -std::numeric_limits<double>::max();
    double most = std::numeric_limits<double>::max();
    std::array<std::optional<std::string_view>, 2> rangeTexts; ///< min and max, as written.
    std::string unit;
    std::string widget;
    std::string group;
    std::string showIf;
    Setting initial;
    uint32_t offset = 0;
};

struct SourceType : Described {
    TypeKind kind{};
    bool isAbstract = false;
    uint32_t base = kNone;
    uint32_t words = 0;
    uint64_t layout = 0;
    size_t inheritedCount = 0;
    std::vector<SourceField> fields; ///< Inherited ones first, then as written, which is the form's order.
    std::vector<SourceEnumValue> values; ///< As written.
    std::vector<std::string> removedFields;
    std::vector<Setting> settings; ///< New defaults for fields from its base or a group.

    /// The order of the record, which goes by name so that moving a field in the form changes nothing.
    std::vector<const SourceField*> fieldsInRecordOrder() const;
    std::vector<const SourceEnumValue*> valuesByName() const;
};

/// The one with this name, or that once had it, in any letter case. Null if there is none.
template <class Item>
const Item* findDescribed(const std::vector<Item>& items, std::string_view name);

struct ClassSet {
    /// By any name that it has had. kNone if there is none.
    uint32_t findType(std::string_view name) const;
    std::vector<std::string> typeNames(TypeKind kind) const;
    bool isA(uint32_t type, uint32_t wanted) const;
    uint32_t itemWords(const SourceField& field) const {
        return field.type == FieldType::Struct ? types[field.detail].words : wordCount(field.type);
    }
    /// Numbers, constants and arithmetic. An error continues a message that quotes `text`.
    Result<double> evaluate(std::string_view text) const;

    std::vector<SourceType> types; ///< By name, except that each comes after those that it needs.
    std::map<std::string, double, std::less<>> constants;
    std::unordered_map<std::string, uint32_t> typesByFoldedName;
    bool isWhole = true; ///< If not, errors have left types or fields out, so their absence is no news.
};

/// "0 to 10", "at least 1", or nothing.
std::string describeRange(const SourceField& field);

} // namespace kiln
