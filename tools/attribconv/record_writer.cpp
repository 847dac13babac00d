#include "tools/attribconv/record_writer.h"

#include <memory_resource>

#include "tools/attribconv/number_values.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

void putRange(std::span<uint32_t> words, Range range) {
    words[0] = range.first;
    words[1] = range.count;
}

/// The order of a class's defaults would otherwise show in the order of the strings. Items keep theirs.
void sortByField(std::vector<Setting>& settings) {
    std::ranges::stable_sort(settings, {}, &Setting::field);
    for (Setting& setting : settings) sortByField(setting.parts);
}

} // namespace

RecordWriter::RecordWriter(const ClassSet& classes, StringTable& names, AssetCollector& assets,
                           Diagnostics& diagnostics)
    : classes_(classes), names_(names), assets_(assets), diagnostics_(diagnostics) {
    for (const SourceType& type : classes.types) makeDefaults(type);
    renames.clear();
}

void RecordWriter::makeDefaults(const SourceType& type) {
    Words record = type.base != kNone ? defaults_[type.base] : Words();
    const size_t inheritedWords = record.size();
    record.resize(type.words);
    std::vector<const SourceField*> withAssets;
    for (const SourceField* field : type.fieldsInRecordOrder()) {
        const bool isStruct = field->type == FieldType::Struct;
        if (field->type == FieldType::Asset || (isStruct && !fieldsWithAssets_[field->detail].empty()))
            withAssets.push_back(field);
        if (field->offset < inheritedWords) continue;
        const std::span<uint32_t> words = std::span(record).subspan(field->offset);
        if (isStruct && !field->isList) std::ranges::copy(defaults_[field->detail], words.begin());
        if (field->initial.value || field->isList || isStruct || !field->initial.parts.empty()) {
            Setting initial = field->initial;
            sortByField(initial.parts);
            write(*field, words, initial, nullptr);
        } else if (const Status written = writeBlankValue(*field, words); !written) {
            field->line.error(diagnostics_, "'{}' {}", field->name, written.error().message);
        }
    }
    fieldsWithAssets_.push_back(std::move(withAssets));
    std::vector<Setting> settings = type.settings;
    sortByField(settings);
    apply(uint32_t(defaults_.size()), record, settings, nullptr);
    defaults_.push_back(std::move(record));
}

void RecordWriter::apply(uint32_t type, std::span<uint32_t> record, std::span<const Setting> settings,
                         References* references) {
    std::array<std::byte, 512> scratch;
    std::pmr::monotonic_buffer_resource memory(scratch.data(), scratch.size());
    std::pmr::vector<std::pair<Target, const Setting*>> done(&memory);
    for (const Setting& setting : settings) {
        const Target target = findTarget(type, setting);
        if (target.field == nullptr) continue;
        const auto earlier = std::ranges::find_if(done, [&](const auto& other) {
            return other.first.field == target.field && other.first.offset == target.offset;
        });
        if (earlier != done.end()) {
            setting.line.error(diagnostics_, "'{}' is set at {} already; keep one", target.field->name,
                               earlier->second->line.seenFrom(setting.line));
            std::erase_if(renames, [&](const Rename& rename) {
                return rename.line.element == setting.line.element ||
                       rename.line.element == earlier->second->line.element;
            });
            continue;
        }
        done.emplace_back(target, &setting);
        if (onValue) onValue(*target.field, setting);
        write(*target.field, record.subspan(target.offset), setting, references);
    }
}

RecordWriter::Target RecordWriter::findTarget(uint32_t type, const Setting& setting) {
    if (setting.field.empty()) {
        setting.line.error(diagnostics_, R"(<item> belongs in a list; write <set field="...">)");
        return {};
    }
    Target target;
    std::string current;
    bool isRenamed = false;
    for (std::string_view rest = setting.field;;) {
        const std::string_view name = rest.substr(0, rest.find('.'));
        const SourceField* field = findDescribed(classes_.types[type].fields, name);
        if (field == nullptr) {
            reportUnknownField(classes_.types[type], name, setting);
            return {};
        }
        target = {field, target.offset + field->offset};
        isRenamed |= !equalsIgnoringCase(field->name, name);
        if (name.size() == rest.size()) break;
        if (field->type != FieldType::Struct || field->isList) {
            setting.line.error(diagnostics_, "'{}' is not a struct, so it has no parts; set it whole",
                               field->name);
            return {};
        }
        current += field->name + ".";
        rest.remove_prefix(name.size() + 1);
        type = field->detail;
    }
    if (isRenamed)
        renames.push_back({setting.line, "field", std::string(setting.field), current + target.field->name});
    return target;
}

void RecordWriter::reportUnknownField(const SourceType& type, std::string_view name, const Setting& setting) {
    if (std::ranges::any_of(type.removedFields,
                            [&](auto& removed) { return equalsIgnoringCase(removed, name); })) {
        return setting.line.report(
            diagnostics_, Severity::Dropped,
            "the value of '{}', which was removed from {}; it stays in this file until you delete it", name,
            type.name);
    }
    if (!classes_.isWhole) return;
    // Art tools and their add-ons put properties of their own on locators.
    setting.line.report(
        diagnostics_, setting.line.element != nullptr ? Severity::Error : Severity::Warning,
        R"({0} has no field '{1}' (in a class, a renamed field needs was="{1}" and a deleted one <removed field="{1}"/>); {2})",
        type.name, name, suggest(name, namesOf(type.fields)));
}

void RecordWriter::write(const SourceField& field, std::span<uint32_t> words, const Setting& setting,
                         References* references) {
    if (!field.isList) return writeItem(field, words, setting, references);
    if (setting.value && !trim(*setting.value).empty()) {
        return setting.line.error(
            diagnostics_, R"('{}' is a list; put an <item value="..."/> inside for each value)", field.name);
    }
    const size_t stride = classes_.itemWords(field);
    constexpr size_t kMostListWords = 1 << 24;
    if (setting.parts.size() * stride > kMostListWords)
        return setting.line.error(diagnostics_, "'{}' would take over 64 MB; shorten it", field.name);
    Words items(setting.parts.size() * stride);
    for (size_t index = 0; index < setting.parts.size(); ++index) {
        const Setting& item = setting.parts[index];
        const std::span<uint32_t> place = std::span(items).subspan(index * stride, stride);
        if (field.type == FieldType::Struct) std::ranges::copy(defaults_[field.detail], place.begin());
        if (item.field.empty()) writeItem(field, place, item, references);
        if (!item.field.empty())
            item.line.error(diagnostics_, "'{}' is a list; put this inside an <item>", field.name);
    }
    putRange(words, {store(items), uint32_t(setting.parts.size())});
}

void RecordWriter::writeItem(const SourceField& field, std::span<uint32_t> words, const Setting& setting,
                             References* references) {
    if (field.type == FieldType::Struct) {
        if (!setting.value) return apply(field.detail, words, setting.parts, references);
        return setting.line.error(
            diagnostics_, R"('{}' is a struct; put a <set field="..."> inside for each part)", field.name);
    }
    if (!setting.value || !setting.parts.empty()) {
        return setting.line.error(diagnostics_,
                                  R"('{}' takes one {}; give it as value="...", with nothing inside)",
                                  field.name, kFieldTypeNames[size_t(field.type)]);
    }
    if (const Status written = writeText(field, words, setting, references); !written)
        setting.line.error(diagnostics_, R"({}="{:.80}" {})", field.name, *setting.value,
                           written.error().message);
}

Status RecordWriter::writeText(const SourceField& field, std::span<uint32_t> words, const Setting& setting,
                               References* references) {
    const std::string_view text = trim(*setting.value);
    const NumberValues numbers{field, references == nullptr ? &classes_ : nullptr};
    if (field.type >= FieldType::Entity && text.empty()) return writeBlankValue(field, words);
    switch (field.type) {
        case FieldType::String:
            putRange(words, setting.value->empty() ? Range{} : names_.add(*setting.value).text);
            return {};
        case FieldType::Enum:
        case FieldType::Flags: return writeChoice(field, words[0], setting);
        case FieldType::Curve:
        case FieldType::Gradient: {
            const Result<Words> keys = numbers.keys(text);
            if (keys)
                putRange(words,
                         {store(*keys), uint32_t(keys->size() / (field.type == FieldType::Curve ? 2 : 5))});
            return keys ? Status() : keys.error();
        }
        case FieldType::Asset: words[0] = findAsset(field, text, setting.line); return {};
        case FieldType::Mailbox: return writeMailbox(field, words[0], setting, references);
        case FieldType::Entity:
        case FieldType::Path:
            if (references == nullptr)
                return Error{"names something in a level, which a default cannot; remove it"};
            words[0] = field.type == FieldType::Path ? references->path(text, setting.line)
                                                     : references->entity(text, field, setting.line);
            return {};
        default: return numbers.write(text, words);
    }
}

Status RecordWriter::writeChoice(const SourceField& field, uint32_t& word, const Setting& setting) {
    const SourceType& type = classes_.types[field.detail];
    std::string spaced(*setting.value);
    std::ranges::replace_if(
        spaced, [](char letter) { return letter == '|' || letter == ','; }, ' ');
    const std::vector<std::string_view> names = splitWords(spaced);
    if (field.type == FieldType::Enum && names.size() != 1)
        return Error{"is not one value; " + suggest(trim(*setting.value), namesOf(type.values))};
    Status status;
    std::string current(*setting.value);
    word = 0;
    for (size_t index = names.size(); index-- > 0;) {
        const std::string_view name = names[index];
        const SourceEnumValue* value = findDescribed(type.values, name);
        if (value == nullptr) {
            status = Error{fmt::format("names '{}', which {} lacks; {}", name, type.name,
                                       suggest(name, namesOf(type.values)))};
            continue;
        }
        word |= value->number;
        if (!equalsIgnoringCase(value->name, name))
            current.replace(size_t(name.data() - spaced.data()), name.size(), value->name);
    }
    if (current != *setting.value)
        renames.push_back({setting.line, "value", std::string(*setting.value), current});
    return status;
}

uint32_t RecordWriter::findAsset(const SourceField& field, std::string_view written, const SourceLine& line) {
    const std::tuple key(written, line.origin, field.detail);
    if (const auto known = assetsAsWritten_.find(key); known != assetsAsWritten_.end()) return known->second;
    const size_t messages = diagnostics_.all().size();
    const std::optional<std::string> name = assets_.locate(written, line.place());
    const uint32_t asset = name ? assets_.add(FileKind(field.detail), *name, line.place(), false) : kNone;
    // A mistake is reported at each line that makes it.
    if (diagnostics_.all().size() == messages || diagnostics_.flooded()) assetsAsWritten_[key] = asset;
    return asset;
}

Status RecordWriter::writeMailbox(const SourceField& field, uint32_t& word, const Setting& setting,
                                  References* references) {
    std::string_view name = trim(*setting.value);
    uint32_t owner = kNone;
    if (const size_t colon = name.rfind(':'); colon != std::string_view::npos) {
        const std::string_view id = trim(name.substr(0, colon));
        name = trim(name.substr(colon + 1));
        if (name.empty()) return Error{"has no name after its colon; write one such as door:open"};
        if (!id.empty() && references == nullptr)
            return Error{
                "names an entity, which a default cannot; start with the colon for the entity's own mailbox"};
        owner = id.empty() ? kOwnMailbox : references->entity(id, field, setting.line);
    }
    word = mailboxesByHash_.insert(hashName(name, hashName(std::to_string(owner) + ":")),
                                   uint32_t(mailboxes_.size()));
    if (word == mailboxes_.size()) mailboxes_.push_back({names_.add(name), owner});
    return {};
}

uint32_t RecordWriter::store(std::span<const uint32_t> words) {
    constexpr size_t kMostWords = 1 << 28;
    if (words.empty()) return 0;
    const auto end = uint32_t(values_.size());
    const uint32_t first = valuesByHash_.insert(hashBytes(std::as_bytes(words)), end);
    if (fits(first, words.size(), end) &&
        std::ranges::equal(words, std::span(values_).subspan(first, words.size())))
        return first;
    if (end > kMostWords) throw std::length_error("its values take over 1 GB");
    return appendRange(values_, words).first;
}

void RecordWriter::collectAssets(uint32_t type, std::span<const uint32_t> record,
                                 std::vector<uint32_t>& assets) const {
    for (const SourceField* field : fieldsWithAssets_[type]) {
        const size_t stride = classes_.itemWords(*field);
        std::span<const uint32_t> items = record.subspan(field->offset, field->isList ? 2 : stride);
        if (field->isList) items = std::span(values_).subspan(items[0], items[1] * stride);
        for (; !items.empty(); items = items.subspan(stride)) {
            if (field->type == FieldType::Struct) collectAssets(field->detail, items, assets);
            if (field->type == FieldType::Asset && items[0] != kNone) assets.push_back(items[0]);
        }
    }
}

} // namespace kiln
