#include "formats/verify_classes.h"

#include "formats/field_range.h"

namespace kiln {
namespace {

constexpr uint32_t kDeepestStruct = 64;

bool isSameField(const Field& a, const Field& b) {
    return std::tie(a.name.hash, a.type, a.flags, a.detail, a.offset, a.least, a.most) ==
           std::tie(b.name.hash, b.type, b.flags, b.detail, b.offset, b.least, b.most);
}

} // namespace

void ClassVerifier::checkTable() {
    checkedAs_.assign(classes_.values.size() + 1, kNone);
    verifier_.assets(classes_.assets, classes_.assetBytes);
    verifier_.each("old name", classes_.oldNames, [&](const Name& name) { verifier_.name(name); });
    verifier_.each("mailbox", classes_.mailboxes, [&](const Mailbox& mailbox) {
        verifier_.require(mailbox.owner >= kOwnMailbox || mailbox.owner < entityCount_,
                          "its owner is missing");
    });
    verifier_.each("enum value", classes_.enumValues, [&](const EnumValue& value) {
        checkTexts({value.label, value.help});
        verifier_.range(value.oldNames, classes_.oldNames.size(), "old names");
    });
    verifier_.each("field", classes_.fields, [&](const Field& field) {
        checkTexts({field.label, field.help, field.unit, field.widget, field.group, field.showIf});
        verifier_.range(field.oldNames, classes_.oldNames.size(), "old names");
        verifier_.require(field.type < FieldType::Count && field.least <= field.most,
                          "its type or range is unusable");
    });
    verifier_.each("type", classes_.types, [&](const Type& type) { checkType(type); });
    verifier_.each("type", classes_.types, [&](const Type& type) {
        if (type.kind >= TypeKind::Struct)
            checkRecord(uint32_t(&type - classes_.types.data()), type.defaults);
    });
}

void ClassVerifier::checkTexts(std::initializer_list<Range> texts) {
    for (const Range text : texts) verifier_.range(text, classes_.strings.size(), "letters");
}

void ClassVerifier::checkType(const Type& type) {
    const auto index = size_t(&type - classes_.types.data());
    const bool hasFields = type.kind >= TypeKind::Struct;
    checkTexts({type.label, type.help});
    verifier_.range(type.oldNames, classes_.oldNames.size(), "old names");
    verifier_.require(type.kind <= TypeKind::Class && (!hasFields || type.words > 0), "its kind is unusable");
    verifier_.require(
        type.base == kNone || (type.base < index && classes_.types[type.base].kind == type.kind &&
                               classes_.types[type.base].words <= type.words),
        "its base does not come before it");
    if (!verifier_.range(type.members, hasFields ? classes_.fields.size() : classes_.enumValues.size(),
                         "members") ||
        !hasFields || !spend(type.members.count)) {
        return;
    }
    const std::span<const Field> fields = slice(classes_.fields, type.members);
    uint64_t end = 0;
    for (const Field& field : fields) {
        checkField(type, field);
        if (!verifier_.require(field.offset >= end, "its fields overlap") || !verifier_.status()) return;
        end = uint64_t{field.offset} + classes_.fieldWords(field);
    }
    if (type.base == kNone || !verifier_.status()) return;
    // The runtime reads a record through the fields of its bases.
    const std::span<const Field> inherited = slice(classes_.fields, classes_.types[type.base].members);
    verifier_.require(inherited.size() <= fields.size() &&
                          std::ranges::equal(inherited, fields.first(inherited.size()), isSameField),
                      "its fields differ from its base's");
}

void ClassVerifier::checkField(const Type& owner, const Field& field) {
    const auto names = [&](TypeKind kind, const Type* end) {
        return field.detail < size_t(end - classes_.types.data()) &&
               classes_.types[field.detail].kind == kind;
    };
    bool known = true;
    if (field.type == FieldType::Enum) known = names(TypeKind::Enum, &owner);
    if (field.type == FieldType::Flags) known = names(TypeKind::Flags, &owner);
    if (field.type == FieldType::Struct) known = names(TypeKind::Struct, &owner);
    if (field.type == FieldType::Entity)
        known = field.detail == kNone || names(TypeKind::Class, std::to_address(classes_.types.end()));
    if (!verifier_.require(known, "a field's type is missing")) return;
    verifier_.require(fits(field.offset, classes_.fieldWords(field), owner.words),
                      "a field lies outside its record");
}

/// Records can overlap and share lists, so a small file could otherwise ask for endless checking.
bool ClassVerifier::spend(uint64_t steps) {
    steps_ += steps;
    return verifier_.require(steps_ < (1 << 20) + 1024 * (classes_.values.size() + classes_.fields.size()),
                             "its records overlap") &&
           verifier_.status();
}

void ClassVerifier::checkRecord(uint32_t type, uint64_t firstWord) {
    if (!verifier_.require(type < classes_.types.size() && classes_.types[type].kind >= TypeKind::Struct &&
                               fits(firstWord, classes_.types[type].words, classes_.values.size()),
                           "its record is out of range") ||
        checkedAs_[firstWord] == type ||
        !verifier_.require(depth_ < kDeepestStruct, "its structs nest too deep")) {
        return;
    }
    ++depth_;
    for (const Field& field : slice(classes_.fields, classes_.types[type].members)) {
        const auto word = uint32_t(firstWord + field.offset);
        if (!spend(1)) break;
        if (field.isList()) {
            checkList(field, classes_.load<Range>(word));
        } else {
            checkValue(field, word);
        }
    }
    --depth_;
    checkedAs_[firstWord] = type;
}

void ClassVerifier::checkList(const Field& field, Range items) {
    const uint64_t stride = classes_.itemWords(field);
    if (!verifier_.require(fits(items.first, items.count * stride, classes_.values.size()),
                           "a list is out of range") ||
        items.count == 0 || !checkedLists_.emplace(&field, items.first, items.count).second) {
        return;
    }
    for (uint32_t item = 0; item < items.count && spend(1); ++item)
        checkValue(field, uint32_t(items.first + item * stride));
}

void ClassVerifier::checkValue(const Field& field, uint32_t word) {
    const uint32_t first = classes_.values[word];
    const auto index = [&](size_t count) {
        verifier_.require(first == kNone || first < count, "a reference is out of range");
    };
    const auto inRange = [&](double value) {
        verifier_.require(isInRange(field, value), "a number is out of its field's range");
    };
    const auto floats = [&](uint32_t from, uint64_t count) {
        if (!verifier_.require(fits(from, count, classes_.values.size()), "a curve is out of range")) return;
        for (uint32_t at = 0; at < count; ++at) verifier_.finite(classes_.load<float>(from + at));
    };
    switch (field.type) {
        case FieldType::Bool: verifier_.require(first <= 1, "a bool is neither true nor false"); break;
        case FieldType::Int: inRange(int32_t(first)); break;
        case FieldType::Float:
        case FieldType::Angle:
        case FieldType::Interval:
        case FieldType::Vector:
            for (uint32_t part = 0; part < wordCount(field.type); ++part)
                inRange(classes_.load<float>(word + part));
            break;
        case FieldType::Color: floats(word, wordCount(field.type)); break;
        case FieldType::String: checkTexts({classes_.load<Range>(word)}); break;
        case FieldType::Curve: floats(first, uint64_t{2} * classes_.values[word + 1]); break;
        case FieldType::Gradient: floats(first, uint64_t{5} * classes_.values[word + 1]); break;
        case FieldType::Struct: checkRecord(field.detail, word); break;
        case FieldType::Entity: index(entityCount_); break;
        case FieldType::Asset: index(classes_.assets.size()); break;
        case FieldType::Mailbox: index(classes_.mailboxes.size()); break;
        case FieldType::Path: index(pathCount_); break;
        default: break;
    }
}

Status verifyClasses(const ChunkFile& file) {
    const Result<ClassView> classes = ClassView::open(file);
    if (!classes) return classes.error();
    Verifier verifier({classes->strings.data(), classes->strings.size()});
    ClassVerifier(*classes, verifier).checkTable();
    return verifier.status();
}

} // namespace kiln
