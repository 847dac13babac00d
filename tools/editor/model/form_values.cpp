#include "tools/editor/model/form_values.h"

#include "tools/attribconv/arithmetic.h"
#include "tools/attribconv/form_rules.h"
#include "tools/attribconv/number_values.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

bool isStruct(const SourceField& field) {
    return field.type == FieldType::Struct && !field.isList;
}

/// Calls `visit(path, siblings, index)` for each value below `parts`, whether nested or named with dots.
template <class Parts, class Visit>
void forEachLeaf(const ClassSet& classes, const SourceType& type, Parts& parts, const std::string& prefix,
                 Visit visit) {
    for (size_t index = 0; index < parts.size(); ++index) {
        const SourceType* owner = &type;
        const SourceField* field = nullptr;
        std::string path = prefix;
        for (std::string_view rest = parts[index].field; owner != nullptr && !rest.empty();) {
            const std::string_view name = rest.substr(0, rest.find('.'));
            rest.remove_prefix(std::min(name.size() + 1, rest.size()));
            field = findDescribed(owner->fields, name);
            owner = field != nullptr && isStruct(*field) ? &classes.types[field->detail] : nullptr;
            if (field != nullptr) path += field->name + (owner != nullptr ? "." : "");
            if (owner == nullptr && !rest.empty()) field = nullptr;
        }
        if (field != nullptr && owner != nullptr)
            forEachLeaf(classes, *owner, parts[index].parts, path, visit);
        if (field != nullptr && owner == nullptr) visit(path, parts, index);
    }
}

void addSettings(const ClassSet& classes, const SourceType& type, std::span<const Setting> settings,
                 FlatValues& values, const std::string& prefix) {
    std::vector<Stored> parts;
    std::ranges::transform(settings, std::back_inserter(parts), Stored::from);
    addValues(classes, type, parts, values, prefix);
}

void addDefaults(const ClassSet& classes, const SourceType& type, FlatValues& values,
                 const std::string& prefix) {
    if (type.base != kNone) addDefaults(classes, classes.types[type.base], values, prefix);
    for (const SourceField& field : std::span(type.fields).subspan(type.inheritedCount)) {
        if (isStruct(field)) {
            addDefaults(classes, classes.types[field.detail], values, prefix + field.name + ".");
            addSettings(classes, classes.types[field.detail], field.initial.parts, values,
                        prefix + field.name + ".");
            continue;
        }
        Stored& value = values[prefix + field.name] = Stored::from(field.initial);
        if (!value.value && !field.isList) value.value = blankText(field);
    }
    addSettings(classes, type, type.settings, values, prefix);
}

std::vector<Stored> readSets(const XmlNode& node) {
    std::vector<Stored> parts;
    for (const XmlNode::Ptr& child : node.children) {
        if (child->is("set") || child->is("item"))
            parts.push_back({child->get("field"), child->find("value"), readSets(*child), child.get()});
    }
    return parts;
}

void writeSets(Document& document, XmlNode& node, std::vector<Stored>& parts) {
    for (const Stored& old : readSets(node)) {
        if (std::ranges::count(parts, old.node, &Stored::node) == 0) document.remove(*old.node);
    }
    for (size_t index = 0; index < parts.size(); ++index) {
        Stored& part = parts[index];
        const size_t after = index > 0 ? parts[index - 1].node->index() + 1 : 0;
        if (part.node == nullptr || part.node->parent != &node) {
            part.node = document.add(node, part.field.empty() ? "item" : "set", after).get();
            if (!part.field.empty()) document.set(*part.node, "field", part.field);
        }
        if (part.node->index() < after) document.move(*part.node, after - 1);
        document.set(*part.node, "value", part.value);
        writeSets(document, *part.node, part.parts);
    }
}

} // namespace

std::string blankText(const SourceField& field) {
    switch (field.type) {
        case FieldType::Bool: return "false";
        case FieldType::Int:
        case FieldType::Float:
        case FieldType::Angle:
        case FieldType::Interval: return "0";
        case FieldType::Color: return "#ffffff";
        case FieldType::Vector: return "0 0 0";
        default: return "";
    }
}

bool Stored::says(const Stored& other) const {
    return value == other.value &&
           std::ranges::equal(parts, other.parts, [](const Stored& a, const Stored& b) {
               return a.field == b.field && a.says(b);
           });
}

Stored Stored::from(const Setting& setting) {
    Stored stored{std::string(setting.field),
                  setting.value ? std::optional(std::string(*setting.value)) : std::nullopt};
    std::ranges::transform(setting.parts, std::back_inserter(stored.parts), from);
    return stored;
}

std::vector<LeafField> leafFields(const ClassSet& classes, const SourceType& type) {
    std::vector<LeafField> leaves;
    for (const SourceField& field : type.fields) {
        if (!isStruct(field)) leaves.push_back({field.name, &field});
        if (!isStruct(field)) continue;
        for (const LeafField& inner : leafFields(classes, classes.types[field.detail]))
            leaves.push_back({field.name + "." + inner.path, inner.field});
    }
    return leaves;
}

FlatValues defaultValues(const ClassSet& classes, const SourceType& type) {
    FlatValues values;
    addDefaults(classes, type, values, "");
    return values;
}

void addValues(const ClassSet& classes, const SourceType& type, std::span<const Stored> parts,
               FlatValues& values, const std::string& prefix) {
    forEachLeaf(
        classes, type, parts, prefix,
        [&](const std::string& path, const auto& siblings, size_t index) { values[path] = siblings[index]; });
}

Status checkValue(const ClassSet& classes, const SourceField& field, std::string_view text) {
    const NumberValues numbers{field};
    if (field.type == FieldType::String || field.type >= FieldType::Struct) return {};
    if (field.type == FieldType::Curve || field.type == FieldType::Gradient) {
        const auto keys = numbers.keys(trim(text));
        return keys ? Status() : keys.error();
    }
    std::array<uint32_t, 4> words{};
    if (field.type != FieldType::Enum && field.type != FieldType::Flags)
        return numbers.write(trim(text), words);
    const std::vector<SourceEnumValue>& values = classes.types[field.detail].values;
    for (const std::string_view name :
         field.type == FieldType::Enum ? std::vector{trim(text)} : splitWords(text)) {
        if (findDescribed(values, name) == nullptr)
            return Error{"is not a known value; " + suggest(name, namesOf(values))};
    }
    return {};
}

FormObject::FormObject(const ClassSet& classes, const SourceType& type,
                       std::shared_ptr<const FlatValues> inherited, XmlNode* node, Storage storage)
    : own{.node = node},
      classes_(&classes),
      type_(&type),
      inherited_(std::move(inherited)),
      storage_(storage) {
    if (node != nullptr && storage == Storage::Sets) own.parts = readSets(*node);
    for (size_t index = 0;
         node != nullptr && storage == Storage::Attributes && index < node->text.attributes.size(); ++index)
        own.parts.push_back(
            {std::string(node->text.attributes[index].name()), node->text.attributes[index].value()});
    refresh();
}

void FormObject::refresh() {
    ownValues_.clear();
    addValues(*classes_, *type_, own.parts, ownValues_);
}

void FormObject::adopt(std::vector<Stored> parts) {
    own.parts = std::move(parts);
    refresh();
}

const Stored& FormObject::value(const std::string& path) const {
    const auto found = ownValues_.find(path);
    return found != ownValues_.end() ? found->second : inherited_->at(path);
}

void FormObject::set(const std::string& path, const std::optional<Stored>& value) {
    std::vector<Stored>* home = nullptr;
    size_t place = 0;
    forEachLeaf(*classes_, *type_, own.parts, "",
                [&](const std::string& other, std::vector<Stored>& siblings, size_t index) {
                    if (other == path) std::tie(home, place) = std::pair(&siblings, index);
                });
    const bool keeps = value && !value->says(inherited_->at(path));
    if (keeps && home == nullptr) own.parts.push_back({path, value->value, value->parts});
    if (keeps && home != nullptr)
        (*home)[place] = {(*home)[place].field, value->value, value->parts, (*home)[place].node};
    if (!keeps && home != nullptr) home->erase(home->begin() + ptrdiff_t(place));
    refresh();
}

void FormObject::writeTo(Document& document) {
    if (own.node == nullptr) return;
    if (storage_ == Storage::Sets) writeSets(document, *own.node, own.parts);
    if (storage_ == Storage::Sets) return refresh();
    for (const XmlNode::Attribute& attribute : std::vector(own.node->text.attributes)) {
        if (std::ranges::count(own.parts, attribute.name(), &Stored::field) == 0)
            document.set(*own.node, attribute.name(), std::nullopt);
    }
    for (const Stored& part : own.parts) document.set(*own.node, part.field, part.value);
}

bool FormObject::shows(const SourceType& owner, const SourceField& field, const std::string& prefix) const {
    if (field.widget == "hidden") return false;
    const std::vector<std::string_view> tokens = splitCondition(field.showIf);
    bool allHold = true;
    for (auto start = tokens.begin(); start != tokens.end(); ++start) {
        const auto end = std::find_if(start, tokens.end(), [](std::string_view token) {
            return equalsIgnoringCase(token, "and") || equalsIgnoringCase(token, "or");
        });
        allHold &= holds(owner, {start, end}, prefix);
        if (end == tokens.end()) break;
        if (equalsIgnoringCase(*end, "or") && std::exchange(allHold, true)) return true;
        start = end;
    }
    return allHold;
}

bool FormObject::holds(const SourceType& owner, std::span<const std::string_view> clause,
                       const std::string& prefix) const {
    if (clause.size() == 2) return !holds(owner, clause.last(1), prefix);
    const SourceField* field = clause.empty() ? nullptr : findDescribed(owner.fields, clause[0]);
    if (field == nullptr || isStruct(*field)) return true;
    const Stored& stored = value(prefix + field->name);
    const std::string text = stored.value.value_or("");
    const auto numberOf = [&](std::string_view written) {
        return field->type == FieldType::Bool ? double(parseBool(trim(written)).value_or(false))
                                              : numbersOf(*classes_, written, 1)[0];
    };
    if (field->isList) return !stored.parts.empty();
    if (clause.size() != 3)
        return field->type <= FieldType::Angle ? numberOf(text) != 0 : !trim(text).empty();
    const std::string_view sign = clause[1];
    if (field->type == FieldType::Enum || field->type == FieldType::Flags) {
        const std::vector<SourceEnumValue>& values = classes_->types[field->detail].values;
        const auto isWanted = [&](std::string_view name) {
            return findDescribed(values, name) == findDescribed(values, clause[2]);
        };
        return std::ranges::any_of(splitWords(text), isWanted) != (sign == "!=");
    }
    const double difference = numberOf(text) - numberOf(clause[2]);
    if (difference == 0) return sign == "==" || sign == "<=" || sign == ">=";
    return sign == "!=" || sign[0] == (difference < 0 ? '<' : '>');
}

std::vector<double> numbersOf(const ClassSet& classes, std::string_view text, size_t count) {
    if (const Result<double> whole = count == 1 ? classes.evaluate(text) : Error{}) return {*whole};
    std::vector<double> numbers;
    while (!trim(text).empty() && numbers.size() < count) {
        const Result<double> number = classes.evaluate(takeTerm(text));
        numbers.push_back(number ? *number : 0);
    }
    numbers.resize(count, numbers.size() == 1 ? numbers[0] : 0);
    return numbers;
}

std::string formatNumbers(std::span<const double> numbers) {
    std::string text;
    for (const double number : numbers)
        text += fmt::format("{}{}", text.empty() ? "" : " ", float(number) + 0.0F);
    return text;
}

} // namespace kiln
