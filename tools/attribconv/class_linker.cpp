#include "tools/attribconv/arithmetic.h"
#include "tools/attribconv/class_reader.h"
#include "tools/attribconv/form_rules.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr size_t kMostTypes = 16384;
constexpr size_t kMostFields = 1024;
constexpr uint32_t kMostRecordWords = 16384;
constexpr size_t kDeepestChain = 32;

/// Finds names, old or new, that two things share.
class NameClaims {
public:
    NameClaims(std::string_view what, Diagnostics& diagnostics) : what_(what), diagnostics_(diagnostics) {}

    bool claim(const Described& item) {
        for (const std::string& old : item.oldNames) claimOne(old, item);
        return claimOne(item.name, item);
    }

private:
    bool claimOne(const std::string& name, const Described& item) {
        const auto [entry, isNew] = owners_.try_emplace(lowercase(name), item.name, item.line);
        const auto& [owner, line] = entry->second;
        if (isNew || (line.element == item.line.element && name != item.name)) return true;
        if (line.element == item.line.element && !item.oldNames.empty()) return true;
        item.line.error(
            diagnostics_, "the name '{}' already stands for the {} '{}' at {}; {}", name, what_, owner,
            line.seenFrom(item.line),
            what_ == "field" ? "rename one, or change only its default with <set>" : "rename one");
        return false;
    }

    std::string_view what_;
    Diagnostics& diagnostics_;
    std::map<std::string, std::pair<std::string, SourceLine>> owners_;
};

class Linker {
public:
    Linker(ClassDrafts drafts, Diagnostics& diagnostics)
        : drafts_(std::move(drafts)), diagnostics_(diagnostics) {}

    ClassSet run() {
        if (drafts_.drafts.size() > kMostTypes) {
            throw InputError(drafts_.drafts.back().type.line.place(),
                             "there are over 16,384 types; remove some");
        }
        for (const auto& constant : drafts_.constants) (void)evaluateConstant(constant.first);
        indexDrafts();
        for (const auto& [name, draft] : draftsByName_) {
            if (lowercase(draft->type.name) == name) link(*draft, draft->type.line);
        }
        for (SourceType& type : classes_.types) {
            for (SourceField& field : type.fields) linkEntityClass(field);
        }
        for (const SourceType& type : classes_.types) checkForm(classes_, type, diagnostics_);
        return std::move(classes_);
    }

private:
    using Draft = ClassDrafts::Draft;

    Result<double> evaluateConstant(std::string_view name) {
        if (classes_.constants.contains(name)) return classes_.evaluate(name);
        const auto draft = drafts_.constants.find(name);
        if (draft == drafts_.constants.end()) {
            // Its error suggests a name, and must know those that are yet to be worked out.
            ClassSet all;
            for (const auto& constant : drafts_.constants) all.constants[constant.first] = 0;
            return all.evaluate(name);
        }
        if (std::ranges::count(chain_, name) > 0 || chain_.size() > kDeepestChain) {
            return Error{fmt::format(
                "depends on itself, or on over 32 others in a row, through '{}'; break the chain", name)};
        }
        chain_.emplace_back(name);
        const Result<double> value = evaluateArithmetic(
            draft->second.text, [&](std::string_view other) { return evaluateConstant(other); });
        chain_.pop_back();
        if (!value)
            draft->second.line.error(diagnostics_, "'{:.80}' {}", draft->second.text, value.error().message);
        return classes_.constants[draft->first] = value ? *value : 1;
    }

    void indexDrafts() {
        NameClaims claims("type or group", diagnostics_);
        for (Draft& draft : drafts_.drafts) {
            if (!claims.claim(draft.type)) continue;
            draftsByName_.try_emplace(lowercase(draft.type.name), &draft);
            for (const std::string& old : draft.type.oldNames)
                draftsByName_.try_emplace(lowercase(old), &draft);
        }
    }

    /// The linked draft of this name, if `fits` it. Otherwise null, after an error.
    const Draft* find(const std::string& name, const SourceLine& line, std::string_view what,
                      const std::function<bool(const Draft&)>& fits, std::vector<std::string> choices = {}) {
        const auto found = draftsByName_.find(lowercase(name));
        if (found != draftsByName_.end() && fits(*found->second))
            return link(*found->second, line) ? found->second : nullptr;
        for (const Draft& draft : drafts_.drafts) {
            if (fits(draft) && !diagnostics_.flooded()) choices.push_back(draft.type.name);
        }
        line.error(diagnostics_, "there is no {} '{}'; {}", what, name, suggest(name, choices));
        return nullptr;
    }

    bool link(Draft& draft, const SourceLine& wantedAt) {
        if (linked_.contains(&draft)) return true;
        SourceType& type = draft.type;
        if (std::ranges::count(chain_, type.name) > 0 || chain_.size() > kDeepestChain) {
            wantedAt.error(diagnostics_, "{} -> {} {}; break the chain", fmt::join(chain_, " -> "), type.name,
                           chain_.size() > kDeepestChain ? "is over 32 deep" : "goes round in a circle");
            return false;
        }
        chain_.push_back(type.name);
        if (type.kind < TypeKind::Struct) numberValues(type);
        if (type.kind >= TypeKind::Struct) gatherFields(draft);
        chain_.pop_back();
        linked_.insert(&draft);
        if (draft.isGroup) return true;
        if (type.kind >= TypeKind::Struct) layOut(type);
        classes_.typesByFoldedName[lowercase(type.name)] = uint32_t(classes_.types.size());
        for (const std::string& old : type.oldNames)
            classes_.typesByFoldedName.try_emplace(lowercase(old), uint32_t(classes_.types.size()));
        classes_.types.push_back(type);
        return true;
    }

    void numberValues(SourceType& type) {
        const size_t most = type.kind == TypeKind::Flags ? 32 : 4096;
        if (type.values.empty() || type.values.size() > most) {
            type.line.error(diagnostics_, R"('{}' has {}; give it from 1 to {}, each as <value name="..."/>)",
                            type.name, counted(type.values.size(), "value"), most);
            type.values.resize(std::min(type.values.size(), most));
        }
        NameClaims claims("value", diagnostics_);
        std::set<uint32_t> numbers;
        uint32_t bit = 1;
        for (const SourceEnumValue* sorted : type.valuesByName()) {
            SourceEnumValue& value = type.values[size_t(sorted - type.values.data())];
            value.number =
                type.kind == TypeKind::Flags ? std::exchange(bit, bit << 1) : enumNumber(value.name);
            if (claims.claim(value) && !numbers.insert(value.number).second)
                value.line.error(diagnostics_, "'{}' has the same hash as another value; rename it",
                                 value.name);
            type.layout = hashName(value.name + " ", type.layout);
        }
    }

    void gatherFields(Draft& draft) {
        SourceType& type = draft.type;
        std::vector<SourceField> own = std::exchange(type.fields, {});
        NameClaims claims("field", diagnostics_);
        const auto adopt = [&](const SourceType& other) {
            for (const SourceField& field : other.fields) {
                if (type.fields.size() <= kMostFields && claims.claim(field)) type.fields.push_back(field);
            }
            std::ranges::copy(other.removedFields, std::back_inserter(type.removedFields));
        };
        const auto isClass = [](const Draft& other) { return other.type.kind == TypeKind::Class; };
        const bool hasBase = type.kind == TypeKind::Class && !equalsIgnoringCase(draft.baseName, "none");
        if (const Draft* base = hasBase ? find(draft.baseName, type.line, "class", isClass) : nullptr) {
            type.base = classes_.findType(base->type.name);
            adopt(base->type);
        }
        type.inheritedCount = type.fields.size();
        // Linking by name keeps the order of the types free of the order of the fields.
        std::ranges::sort(own, {}, &SourceField::name);
        std::erase_if(own, [&](SourceField& field) { return !linkField(field); });
        std::ranges::sort(own, {}, [](const SourceField& field) { return field.line.element; });
        auto use = draft.uses.begin();
        for (size_t index = 0; index <= own.size(); ++index) {
            for (; use != draft.uses.end() && (use->first <= index || index == own.size()); ++use) {
                const auto isGroup = [](const Draft& other) { return other.isGroup; };
                if (const Draft* group = find(use->second.name, use->second.line, "group", isGroup))
                    adopt(group->type);
            }
            if (index < own.size() && claims.claim(own[index])) type.fields.push_back(own[index]);
        }
    }

    bool linkField(SourceField& field) {
        linkRange(field);
        const bool isNamed = field.type == FieldType::Count || field.type == FieldType::Enum ||
                             field.type == FieldType::Flags || field.type == FieldType::Struct;
        if (!isNamed) return true;
        if (const auto found = draftsByName_.find(lowercase(field.typeName));
            found != draftsByName_.end() && found->second->type.kind == TypeKind::Class) {
            field.line.error(diagnostics_,
                             R"('{0}' is a class; to refer to one, write {1}="entity" class="{0}")",
                             field.typeName, field.isList ? "of" : "type");
            return false;
        }
        const auto isValueType = [](const Draft& draft) {
            return !draft.isGroup && draft.type.kind != TypeKind::Class;
        };
        std::vector<std::string> words(std::begin(kFieldTypeNames), std::end(kFieldTypeNames));
        words.emplace_back("list");
        const Draft* named = find(field.typeName, field.line, "type", isValueType, words);
        if (named == nullptr) return false;
        constexpr FieldType kByKind[] = {FieldType::Enum, FieldType::Flags, FieldType::Struct};
        const FieldType actual = kByKind[size_t(named->type.kind)];
        if (field.type != FieldType::Count && field.type != actual) {
            field.line.error(diagnostics_, R"('{0}' is another kind of type; write type="{0}")",
                             named->type.name);
        }
        field.type = actual;
        field.detail = classes_.findType(named->type.name);
        return true;
    }

    void linkRange(SourceField& field) {
        for (const bool isMost : {false, true}) {
            const std::optional<std::string_view> text = field.rangeTexts[size_t(isMost)];
            if (!text) continue;
            const Result<double> value = classes_.evaluate(*text);
            if (value) (isMost ? field.most : field.least) = *value;
            if (!value) field.line.error(diagnostics_, "'{:.80}' {}", *text, value.error().message);
        }
        if (field.least <= field.most) return;
        field.line.error(diagnostics_, "its min, {}, is above its max, {}; swap them", field.least,
                         field.most);
        std::swap(field.least, field.most);
    }

    void linkEntityClass(SourceField& field) {
        if (field.type != FieldType::Entity || field.typeName.empty()) return;
        field.detail = classes_.findType(field.typeName);
        if (field.detail != kNone && classes_.types[field.detail].kind == TypeKind::Class) return;
        field.detail = kNone;
        field.line.error(diagnostics_, "there is no class '{}'; {}", field.typeName,
                         suggest(field.typeName, classes_.typeNames(TypeKind::Class)));
    }

    void layOut(SourceType& type) {
        std::vector<SourceField*> own;
        for (SourceField& field : std::span(type.fields).subspan(type.inheritedCount)) own.push_back(&field);
        std::ranges::sort(own, {}, &SourceField::name);
        type.words = type.base != kNone ? classes_.types[type.base].words : 0;
        type.layout = hashName(type.name, type.base != kNone ? classes_.types[type.base].layout : 0);
        for (SourceField* field : own) {
            const bool isNamed = field->type != FieldType::Asset && field->detail != kNone;
            field->offset =
                std::exchange(type.words, type.words + (field->isList ? 2 : classes_.itemWords(*field)));
            // An enum's numbers follow from its names, so a new value leaves old code right.
            const bool counts = isNamed && field->type != FieldType::Enum;
            type.layout = hashName(fmt::format(" {} {} {} {}", field->name, int(field->type), field->isList,
                                               counts ? classes_.types[field->detail].layout : 0),
                                   type.layout);
        }
        if (type.fields.size() > kMostFields || type.words > kMostRecordWords) {
            throw InputError(type.line.place(),
                             "'{}' has over 1,024 fields or 64 KB; split it, or use a list", type.name);
        }
        type.words = std::max(type.words, 1U);
    }

    ClassDrafts drafts_;
    Diagnostics& diagnostics_;
    ClassSet classes_;
    std::map<std::string, Draft*> draftsByName_;
    std::set<const Draft*> linked_;
    std::vector<std::string> chain_; ///< What is being worked out, outermost first.
};

} // namespace

ClassSet linkClasses(ClassDrafts drafts, Diagnostics& diagnostics) {
    return Linker(std::move(drafts), diagnostics).run();
}

} // namespace kiln
