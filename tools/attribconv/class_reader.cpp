#include "tools/attribconv/class_reader.h"

#include <builtin_classes.h>

#include "tools/attribconv/arithmetic.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

/// "maxSpeed" and "max_speed" give "Max speed".
std::string labelFor(std::string_view name) {
    std::string label;
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    for (size_t at = 0; at < name.size(); ++at) {
        const bool startsWord = at > 0 && isCapital(name[at]) && !isCapital(name[at - 1]);
        if (startsWord && name[at - 1] != '_') label += ' ';
        label += name[at] == '_' ? ' ' : char(name[at] | (startsWord ? 32 : 0));
    }
    if (!label.empty()) label[0] = char(label[0] & ~32);
    return label;
}

std::string readName(XmlFields& fields) {
    const std::string_view name = fields.requiredView("name");
    if (name.empty() || isPlainName(name)) return std::string(name);
    fields.reject(*fields.find("name"),
                  "cannot be a name in code; use up to 100 of A to Z, digits and single inner underscores, "
                  "starting with a letter, and put other text in label");
    return {};
}

std::string optionalText(XmlFields& fields, std::string_view name) {
    const XmlAttribute* attribute = fields.find(name);
    return attribute != nullptr ? std::string(trim(attribute->value)) : "";
}

Described readDescribed(XmlFields& fields, const Origin& origin) {
    Described described{readName(fields),
                        {},
                        optionalText(fields, "label"),
                        optionalText(fields, "help"),
                        {&origin, &fields.element()}};
    if (described.label.empty()) described.label = labelFor(described.name);
    std::string oldNames = optionalText(fields, "was");
    std::ranges::replace(oldNames, ',', ' ');
    for (const std::string_view old : splitWords(oldNames)) described.oldNames.emplace_back(old);
    std::ranges::sort(described.oldNames);
    return described;
}

std::optional<FieldType> builtInType(std::string_view word) {
    if (equalsIgnoringCase(word, "colour")) return FieldType::Color;
    for (size_t type = 0; type < std::size(kFieldTypeNames); ++type) {
        if (equalsIgnoringCase(word, kFieldTypeNames[type])) return FieldType(type);
    }
    return std::nullopt;
}

uint32_t readAssetKind(XmlFields& fields) {
    constexpr FileKind kAssetKinds[] = {FileKind::Model,     FileKind::Texture, FileKind::Sound,
                                        FileKind::SoundBank, FileKind::Effect,  FileKind::Level,
                                        FileKind::Script,    FileKind::Input,   FileKind::Brain,
                                        FileKind::Ui,        FileKind::Data};
    std::vector<std::string> names;
    for (const FileKind kind : kAssetKinds) names.emplace_back(fileKindName(kind));
    fields.require("kind");
    return uint32_t(kAssetKinds[fields.choice("kind", names).value_or(0)]);
}

} // namespace

ClassReader::ClassReader(SourceFiles& files, Conversion& conversion)
    : files_(files), conversion_(conversion) {
    static const Origin origin{"built-in classes"};
    static const XmlDocument builtIn(asBytes(kBuiltInClasses), origin.file);
    static const XmlDocument builtInAi(asBytes(kBuiltInAiClasses), origin.file);
    readRoot(builtIn.root(), origin);
    readRoot(builtInAi.root(), origin);
}

void ClassReader::read(const SourceFiles::File& file) {
    const size_t before = conversion_.diagnostics.errorCount();
    readRoot(file.document.root("classes"), file.origin);
    errorCount_ += conversion_.diagnostics.errorCount() - before;
}

ClassSet ClassReader::finish() {
    const size_t before = conversion_.diagnostics.errorCount();
    ClassSet classes = linkClasses(std::move(drafts_), conversion_.diagnostics);
    classes.isWhole = errorCount_ == 0 && conversion_.diagnostics.errorCount() == before;
    return classes;
}

void ClassReader::readRoot(const XmlElement& root, const Origin& origin) {
    XmlFields fields(root, origin.file, conversion_.diagnostics);
    files_.followIncludes(fields, conversion_, [&](const SourceFiles::File& file) { read(file); });
    const auto type = [&](XmlFields& child, TypeKind kind) {
        return SourceType{readDescribed(child, origin), kind};
    };
    fields.eachChild("constant", [&](XmlFields& child) { readConstant(child, origin); });
    fields.eachChild("enum", [&](XmlFields& child) { readEnum(child, type(child, TypeKind::Enum)); });
    fields.eachChild("flags", [&](XmlFields& child) { readEnum(child, type(child, TypeKind::Flags)); });
    fields.eachChild("struct", [&](XmlFields& child) { readFields(child, {type(child, TypeKind::Struct)}); });
    fields.eachChild("group", [&](XmlFields& child) {
        readFields(child, {type(child, TypeKind::Struct), true});
    });
    fields.eachChild("class", [&](XmlFields& child) {
        ClassDrafts::Draft draft{type(child, TypeKind::Class), false, child.text("base").value_or("Entity")};
        draft.type.isAbstract = child.flag("abstract").value_or(false);
        readFields(child, std::move(draft));
    });
    fields.rejectTheRest();
}

void ClassReader::readConstant(XmlFields& fields, const Origin& origin) {
    const std::string name = readName(fields);
    const ClassDrafts::Constant constant{fields.requiredView("value"), {&origin, &fields.element()}};
    fields.find("help");
    fields.rejectTheRest();
    if (name.empty() || constant.text.empty()) return;
    const auto [entry, isNew] = drafts_.constants.try_emplace(name, constant);
    if (isNew) return;
    constant.line.error(conversion_.diagnostics, "there is a constant '{}' already, at {}; rename one", name,
                        entry->second.line.seenFrom(constant.line));
}

void ClassReader::readEnum(XmlFields& fields, SourceType type) {
    fields.eachChild("value", [&](XmlFields& child) {
        SourceEnumValue value{readDescribed(child, *type.line.origin)};
        child.rejectTheRest();
        if (!value.name.empty()) type.values.push_back(std::move(value));
    });
    // A field that lists its own values has more to be read.
    if (!equalsIgnoringCase(fields.element().name, "field")) fields.rejectTheRest();
    if (!type.name.empty()) drafts_.drafts.push_back({std::move(type)});
}

void ClassReader::readFields(XmlFields& fields, ClassDrafts::Draft draft) {
    SourceType& type = draft.type;
    fields.eachChild("field", [&](XmlFields& child) {
        SourceField field = readField(child, type);
        if (draft.isGroup && field.group.empty()) field.group = type.label;
        if (!field.name.empty()) type.fields.push_back(std::move(field));
    });
    fields.eachChild("use", [&](XmlFields& child) {
        const auto before = std::ranges::count_if(
            type.fields, [&](const SourceField& field) { return field.line.element < &child.element(); });
        const std::string group = child.requiredText("group");
        if (!group.empty())
            draft.uses.push_back({size_t(before), {group, {type.line.origin, &child.element()}}});
        child.rejectTheRest();
    });
    fields.eachChild("removed", [&](XmlFields& child) {
        type.removedFields.push_back(child.requiredText("field"));
        child.rejectTheRest();
    });
    if (!draft.isGroup) type.settings = readSettings(fields, *type.line.origin);
    fields.rejectTheRest();
    if (!type.name.empty()) drafts_.drafts.push_back(std::move(draft));
}

SourceField ClassReader::readField(XmlFields& fields, const SourceType& owner) {
    SourceField field{readDescribed(fields, *owner.line.origin)};
    readFieldType(fields, owner, field);
    field.unit = optionalText(fields, "unit");
    field.widget = lowercase(optionalText(fields, "widget"));
    field.group = optionalText(fields, "group");
    field.showIf = optionalText(fields, "show-if");
    field.rangeTexts = {fields.view("min"), fields.view("max")};
    const XmlAttribute* initial = fields.find("default");
    field.initial = {{},
                     initial != nullptr ? std::optional(initial->value) : std::nullopt,
                     readSettings(fields, *owner.line.origin, true),
                     field.line};
    fields.rejectTheRest();
    return field;
}

void ClassReader::readFieldType(XmlFields& fields, const SourceType& owner, SourceField& field) {
    std::string_view word = fields.requiredView("type");
    field.isList = equalsIgnoringCase(word, "list");
    if (field.isList) word = fields.requiredView("of");
    if (field.isList && (equalsIgnoringCase(word, "list") || equalsIgnoringCase(word, "struct"))) {
        fields.reject(*fields.find("of"), "cannot be an item; describe a <struct>, and give its name here");
        word = {};
    }
    if (equalsIgnoringCase(word, "struct") && fields.requiredView("of").empty()) word = {};
    if (word.empty()) field.name.clear();
    field.type = builtInType(word).value_or(FieldType::Count);
    const bool isChoice = field.type == FieldType::Enum || field.type == FieldType::Flags;
    if (field.type == FieldType::Count) field.typeName = word;
    if (field.type == FieldType::Entity) field.typeName = fields.text("class").value_or("");
    if (field.type == FieldType::Asset) field.detail = readAssetKind(fields);
    if (field.type == FieldType::Struct || isChoice)
        field.typeName = field.isList ? "" : fields.text("of").value_or("");
    if (!isChoice || !field.typeName.empty() || field.name.empty()) return;

    field.typeName = owner.name + char(field.name[0] & ~32) + field.name.substr(1);
    readEnum(fields, {{field.typeName, {}, field.label, field.help, field.line},
                      field.type == FieldType::Enum ? TypeKind::Enum : TypeKind::Flags});
}

} // namespace kiln
