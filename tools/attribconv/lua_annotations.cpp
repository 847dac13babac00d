#include "tools/attribconv/generated_code.h"

namespace kiln {
namespace {

constexpr std::string_view kLuaPreamble = R"(---@meta
-- Made by attribconv. To change it, edit the descriptions.
-- The types whose names start with "kiln." are in kiln.lua.
)";

std::string luaTypeOf(const ClassSet& classes, const SourceField& field) {
    constexpr const char* kTypes[] = {
        "boolean", "integer",    "number",      "number",       "string",        "",
        "",        "kiln.Color", "kiln.Vector", "kiln.Curve",   "kiln.Gradient", "kiln.Range",
        "",        "Entity",     "kiln.Asset",  "kiln.Mailbox", "kiln.Path"};
    std::string item = kTypes[size_t(field.type)];
    if (field.type != FieldType::Asset && field.detail != kNone) item = classes.types[field.detail].name;
    if (field.type == FieldType::Flags) item = fmt::format("table<{}, boolean>", item);
    if (field.isList) return item + "[]";
    return field.type >= FieldType::Entity ? item + "?" : item;
}

} // namespace

std::string writeLuaAnnotations(const ClassSet& classes) {
    std::string text(kLuaPreamble);
    for (const SourceType& type : classes.types) {
        // Starting with the name keeps a label from being read as an annotation.
        text += fmt::format("\n--- {}. {}\n", type.name, commentFor(type));
        text += fmt::format("---@{} {}{}\n", type.kind < TypeKind::Struct ? "alias" : "class", type.name,
                            type.base != kNone ? ": " + classes.types[type.base].name : "");
        for (const SourceEnumValue* value : type.valuesByName())
            text += fmt::format("---| \"{}\" # {}\n", value->name, commentFor(*value));
        const std::vector<const SourceField*> fields = type.fieldsInRecordOrder();
        for (const SourceField* field : std::span(fields).subspan(type.inheritedCount)) {
            // With its scope given, a field may itself be called "private".
            text += fmt::format("---@field public {} {} # {}\n", field->name, luaTypeOf(classes, *field),
                                commentFor(*field, field));
        }
    }
    return text;
}

} // namespace kiln
