#include "tools/attribedit/description_edits.h"

#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/migration.h"
#include "tools/levelconv/source/level_walk.h"

namespace kiln {
namespace {

/// Whether the saved file has an element like this with this name, in an owner that has or had the same name.
bool wasSaved(const OpenFile& file, const XmlNode& node) {
    const auto isSame = [](const XmlNode& saved, const XmlNode& now) {
        const std::string names = now.get("name") + " " + now.get("was");
        return saved.is(now.text.name) &&
               (!saved.find("name") || std::ranges::count(splitWords(names), saved.get("name")) > 0);
    };
    try {
        const Document saved(asBytes(file.savedBytes()), file.path());
        return std::ranges::any_of(saved.tree().elements(), [&](const auto& element) {
            return element.first->is(node.text.name) && element.first->get("name") == node.get("name") &&
                   isSame(*element.first->parent, *node.parent);
        });
    } catch (const InputError&) {
        return true;
    }
}

bool namesValue(const Setting& setting, const SourceType& type,
                const std::function<bool(const Described&)>& isWanted) {
    std::string words(setting.value.value_or(""));
    std::ranges::replace_if(
        words, [](char letter) { return letter == '|' || letter == ','; }, ' ');
    return std::ranges::any_of(splitWords(words),
                               [&](std::string_view word) {
                                   const SourceEnumValue* value = findDescribed(type.values, word);
                                   return value != nullptr && isWanted(*value);
                               }) ||
           std::ranges::any_of(setting.parts,
                               [&](const Setting& item) { return namesValue(item, type, isWanted); });
}

void addUses(OpenFile& file, const std::string& levelPath, uint32_t elementIndex,
             std::vector<StoredUse>& uses) {
    Conversion conversion;
    file.standIn(conversion);
    LevelSource level = readLevelSource(levelPath, conversion);
    const ClassSet& classes = level.classes;
    const auto isWanted = [&](const Described& item) {
        return item.line.element->index == elementIndex && item.line.origin->file == file.path();
    };
    std::string entity;
    const auto onEntity = [&](std::string_view id, uint32_t type, const SourceLine& line) {
        entity = id;
        for (; type != kNone; type = classes.types[type].base) {
            if (isWanted(classes.types[type])) uses.push_back({line.place(), entity});
        }
    };
    const auto onValue = [&](const SourceField& field, const Setting& setting) {
        const bool isChoice = field.type == FieldType::Enum || field.type == FieldType::Flags;
        if (isWanted(field) || (isChoice && namesValue(setting, classes.types[field.detail], isWanted)))
            uses.push_back(
                {setting.line.place(), entity,
                 setting.value ? std::string(*setting.value) : counted(setting.parts.size(), "part")});
    };
    EmbeddingBaker baker = makeEmbeddingBaker(levelPath, conversion);
    walkLevel(level, baker, conversion, {onEntity, onValue});
}

} // namespace

void renameDescribed(OpenFile& file, XmlNode& node, const std::string& name) {
    const std::string was = node.get("was");
    const std::string old = node.get("name");
    std::vector<std::string_view> names = splitWords(was);
    // Others in this file may name it already, even if it has not been saved.
    const auto namesIt = [&](const auto& element) {
        return std::ranges::any_of(
            std::array{"type", "of", "base", "class", "group", "field", "default", "show-if"},
            [&](const char* attribute) {
                const std::string text = element.first->get(attribute);
                return std::ranges::count(splitWords(text), old) > 0;
            });
    };
    if (!node.is("constant") &&
        (wasSaved(file, node) || std::ranges::any_of(file.document()->tree().elements(), namesIt)))
        names.emplace_back(old);
    std::erase_if(names, [&](std::string_view one) { return equalsIgnoringCase(one, name); });
    Document& document = *file.document();
    document.nameStep("renaming " + old);
    document.set(node, "name", name);
    document.set(node, "was",
                 names.empty() ? std::nullopt
                               : std::optional<std::string_view>(fmt::to_string(fmt::join(names, " "))));
}

void retypeField(Document& document, XmlNode& field, const std::string& type, bool isList) {
    const bool wasList = equalsIgnoringCase(field.get("type"), "list");
    const std::string old = lowercase(field.get(wasList ? "of" : "type"));
    const auto isNumber = [](const std::string& word) {
        return word == "int" || word == "float" || word == "angle";
    };
    const bool isAlike = equalsIgnoringCase(old, type) || (isNumber(old) && isNumber(type));
    document.nameStep("changing the type of " + field.get("name"));
    document.set(field, "type", isList ? "list" : type);
    document.set(field, "of", isList ? std::optional<std::string_view>(type) : std::nullopt);
    if (isList != wasList || !isAlike) document.set(field, "default", std::nullopt);
    for (const XmlNode::Ptr& child : std::vector(field.children)) {
        if (!isAlike || (isList != wasList && !child->is("value"))) document.remove(*child);
    }
    if (isAlike) return;
    for (const char* attribute : {"min", "max", "widget", "class", "kind"})
        document.set(field, attribute, std::nullopt);
    if (type == "asset") document.set(field, "kind", "model");
    if (type == "enum" || type == "flags") document.set(*document.add(field, "value"), "name", "first");
    if (type == "enum" && !isList) document.set(field, "default", "first");
}

void removeDescribed(OpenFile& file, XmlNode& node) {
    Document& document = *file.document();
    document.nameStep("removing " + node.get("name"));
    const std::string names =
        node.is("field") ? (wasSaved(file, node) ? node.get("name") : "") + " " + node.get("was") : "";
    for (const std::string_view name : splitWords(names))
        document.set(*document.add(*node.parent, "removed"), "field", name);
    document.remove(node);
}

std::vector<StoredUse> findStoredUses(OpenFile& file, const XmlNode& node) {
    const auto elements = file.document()->tree().elements();
    const auto index =
        uint32_t(std::ranges::find(elements, &node, [](const auto& element) { return element.first.get(); }) -
                 elements.begin());
    std::vector<StoredUse> uses;
    Diagnostics failures;
    for (const std::string& level : findLevelFiles(file.projectFolder()))
        recordFailures(level, failures, [&] { addUses(file, level, index, uses); });
    for (const Diagnostic& failure : failures.all())
        uses.push_back({failure.place, "(cannot be read, so it may have more)"});
    return uses;
}

} // namespace kiln
