#include "tools/attribconv/generated_code.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr std::string_view kTakenNames =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t "
    "class"
    " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue "
    "decltype"
    " default delete do double dynamic_cast else enum explicit export extern false float for friend goto if "
    "inline"
    " int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public "
    "register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch "
    "template"
    " this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void "
    "volatile"
    " wchar_t while xor xor_eq assert errno i386 linux math_errhandling offsetof stderr stdin stdout unix"
    " constants std kiln kiln_values kilnLayoutOf ";

constexpr std::string_view kPreamble = R"(// Made by attribconv. To change it, edit the descriptions.
#pragma once

#include <cstddef>
#include <cstdint>

#ifndef KILN_VALUE_TYPES
#define KILN_VALUE_TYPES
namespace kiln_values {
struct Vector { float x, y, z; };
struct Color { float r, g, b, a; };  // Linear.
struct Interval { float least, most; };
struct CurveKey { float time, value; };
struct GradientKey { float time; Color color; };
struct Text { std::uint32_t first, count; };  // Letters in the level's strings.
template <class Item> struct List { std::uint32_t first, count; };  // From a word of the level's values.
using Curve = List<CurveKey>;
using Gradient = List<GradientKey>;
// Indices into the level's tables. 0xffffffff is none.
struct EntityIndex { std::uint32_t index; };
struct AssetIndex { std::uint32_t index; };
struct MailboxIndex { std::uint32_t index; };
struct PathIndex { std::uint32_t index; };
}  // namespace kiln_values
#endif
)";

class HeaderWriter {
public:
    HeaderWriter(const ClassSet& classes, std::string_view cppNamespace)
        : classes_(classes), namespace_(cppNamespace) {}

    std::string run() {
        write("{}\nnamespace {} {{\n\n", kPreamble, namespace_);
        write("namespace constants {{\n");
        for (const auto& [name, value] : classes_.constants)
            write("inline constexpr double {} = {:#};\n", cppName(name), value);
        write("}}  // namespace constants\n");
        for (const SourceType& type : classes_.types) {
            write("\n// {}\n", commentFor(type));
            if (type.kind >= TypeKind::Struct) writeStruct(type);
            if (type.kind < TypeKind::Struct) writeEnum(type);
        }
        write("\n}}  // namespace {}\n", namespace_);
        return std::move(text_);
    }

private:
    template <class... Args>
    void write(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(std::back_inserter(text_), format, std::forward<Args>(args)...);
    }

    void writeEnum(const SourceType& type) {
        const std::string name = cppName(type.name);
        write("enum class {} : std::uint32_t {{\n", name);
        for (const SourceEnumValue* value : type.valuesByName())
            write("    {} = {:#x}u,  // {}\n", cppName(value->name), value->number, commentFor(*value));
        write("}};\n");
        if (type.kind != TypeKind::Flags) return;
        write(
            "constexpr {0} operator|({0} a_, {0} b_) {{ return {0}(std::uint32_t(a_) | std::uint32_t(b_)); "
            "}}\n"
            "constexpr bool operator&({0} a_, {0} b_) {{ return (std::uint32_t(a_) & std::uint32_t(b_)) != "
            "0; }}\n",
            qualified(type));
    }

    std::string qualified(const SourceType& type) const {
        return fmt::format("::{}::{}", namespace_, cppName(type.name));
    }

    std::string typeOf(const SourceField& field) const {
        constexpr const char* kTypes[] = {
            "bool", "std::int32_t", "float",      "float",        "Text",     "",
            "",     "Color",        "Vector",     "Curve",        "Gradient", "Interval",
            "",     "EntityIndex",  "AssetIndex", "MailboxIndex", "PathIndex"};
        std::string item = kTypes[size_t(field.type)];
        if (field.type >= FieldType::String)
            item = item.empty() ? qualified(classes_.types[field.detail]) : "kiln_values::" + item;
        // Each bool takes a whole word.
        if (field.type == FieldType::Bool) item = field.isList ? "std::uint32_t" : "alignas(4) bool";
        return field.isList ? "kiln_values::List<" + item + ">" : item;
    }

    void writeStruct(const SourceType& type) {
        const std::string name = cppName(type.name);
        write("struct alignas(4) {} {{\n", name);
        // A base with no fields still takes a word.
        if (!type.fields.empty() && type.fieldsInRecordOrder()[0]->offset > 0)
            write("    std::uint32_t unused_;\n");
        for (const SourceField* field : type.fieldsInRecordOrder()) {
            write("    {} {};  // {}{}\n", typeOf(*field), cppName(field->name),
                  field->type == FieldType::Angle ? "In radians. " : "", commentFor(*field, field));
        }
        write("}};\nstatic_assert(sizeof({}) == {});\n", name, type.words * 4);
        for (const SourceField* field : type.fieldsInRecordOrder())
            write("static_assert(offsetof({}, {}) == {});\n", name, cppName(field->name), field->offset * 4);
        write("constexpr std::uint64_t kilnLayoutOf(const {}*) {{ return {:#x}u; }}\n", name, type.layout);
    }

    const ClassSet& classes_;
    std::string_view namespace_;
    std::string text_;
};

} // namespace

std::string cppName(std::string_view name) {
    // Any header may have made a macro of a name in capitals.
    const bool mayBeMacro =
        name.size() > 2 && std::ranges::none_of(name, [](char letter) { return letter >= 'a'; });
    const bool isTaken = kTakenNames.find(fmt::format(" {} ", name)) != std::string_view::npos;
    return std::string(name) + (mayBeMacro || isTaken ? "_" : "");
}

std::string writeCppHeader(const ClassSet& classes, std::string_view cppNamespace) {
    return HeaderWriter(classes, cppNamespace).run();
}

} // namespace kiln
