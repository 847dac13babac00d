#include "tools/attribconv/class_set.h"

#include "tools/attribconv/arithmetic.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

template <class Item, class Key>
std::vector<const Item*> sortedPointers(const std::vector<Item>& items, Key key) {
    std::vector<const Item*> sorted;
    sorted.reserve(items.size());
    for (const Item& item : items) sorted.push_back(&item);
    std::ranges::sort(sorted, {}, key);
    return sorted;
}

} // namespace

std::vector<const SourceField*> SourceType::fieldsInRecordOrder() const {
    return sortedPointers(fields, &SourceField::offset);
}

std::vector<const SourceEnumValue*> SourceType::valuesByName() const {
    return sortedPointers(values, &SourceEnumValue::name);
}

template <class Item>
const Item* findDescribed(const std::vector<Item>& items, std::string_view name) {
    for (const Item& item : items) {
        if (item.name == name) return &item;
    }
    const auto matches = [&](const std::string& other) { return equalsIgnoringCase(other, name); };
    for (const Item& item : items) {
        if (matches(item.name) || std::ranges::any_of(item.oldNames, matches)) return &item;
    }
    return nullptr;
}
template const SourceField* findDescribed(const std::vector<SourceField>&, std::string_view);
template const SourceEnumValue* findDescribed(const std::vector<SourceEnumValue>&, std::string_view);

uint32_t ClassSet::findType(std::string_view name) const {
    const auto found = typesByFoldedName.find(lowercase(name));
    return found == typesByFoldedName.end() ? kNone : found->second;
}

std::vector<std::string> ClassSet::typeNames(TypeKind kind) const {
    std::vector<std::string> names;
    for (const SourceType& type : types) {
        if (type.kind == kind) names.push_back(type.name);
    }
    return names;
}

bool ClassSet::isA(uint32_t type, uint32_t wanted) const {
    while (type != kNone && type != wanted) type = types[type].base;
    return type != kNone;
}

Result<double> ClassSet::evaluate(std::string_view text) const {
    return evaluateArithmetic(text, [&](std::string_view name) -> Result<double> {
        if (const auto found = constants.find(name); found != constants.end()) return found->second;
        std::vector<std::string> names;
        names.reserve(constants.size());
        for (const auto& constant : constants) names.push_back(constant.first);
        return Error{fmt::format("names '{}', which is not a constant; {}", name, suggest(name, names))};
    });
}

std::string describeRange(const SourceField& field) {
    const bool hasLeast = field.least != SourceField().least;
    const bool hasMost = field.most != SourceField().most;
    if (hasLeast && hasMost) return fmt::format("{} to {}", field.least, field.most);
    if (hasLeast) return fmt::format("at least {}", field.least);
    return hasMost ? fmt::format("at most {}", field.most) : "";
}

} // namespace kiln
