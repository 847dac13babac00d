#pragma once

#include "tools/attribconv/record_writer.h"

namespace kiln {

/// The values of one element, with defaults for those that it leaves out. Fields are named as in
/// effect_classes.xml.
struct EffectRecord {
    template <class T>
    T get(std::string_view field) const {
        return loadUnaligned<T>(std::as_bytes(std::span(words).subspan(offsetOf(field))).data());
    }
    float number(std::string_view field) const { return get<float>(field); }
    bool flag(std::string_view field) const { return get<uint32_t>(field) != 0; }
    bool is(std::string_view field, std::string_view value) const {
        return get<uint32_t>(field) == enumNumber(value);
    }
    /// The index of its value among `names`.
    template <class Enum>
    Enum choice(std::string_view field, std::span<const std::string_view> names) const {
        return Enum(std::ranges::find(names, get<uint32_t>(field), enumNumber) - names.begin());
    }
    template <class Key>
    std::span<const Key> keys(std::string_view field) const {
        const auto range = get<Range>(field);
        return viewAs<Key>(std::as_bytes(std::span(*values).subspan(range.first))).first(range.count);
    }

    /// Null if the file leaves it out.
    const XmlAttribute* written(std::string_view field) const;
    /// Trimmed.
    std::string_view text(std::string_view field) const;
    /// Of the attribute, or failing that of the element.
    Place place(std::string_view field = {}) const;
    uint32_t offsetOf(std::string_view field) const;

    const SourceType* type = nullptr;
    SourceLine line;
    RecordWriter::Words words;
    const RecordWriter::Words* values = nullptr;
};

struct EmitterSource : EffectRecord {
    std::string_view name() const { return text("name"); }

    std::vector<EffectRecord> bursts;
    std::vector<EffectRecord> forces;
    std::vector<EffectRecord> spawns;
};

struct EffectSource : EffectRecord {
    std::vector<EmitterSource> emitters;
};

/// Reports each value that is wrong by itself. The result refers to `root`, `origin` and `records`.
EffectSource readEffectSource(const XmlElement& root, const Origin& origin, RecordWriter& records,
                              Diagnostics& diagnostics);

} // namespace kiln
