#include "tools/particleconv/effect_source.h"

#include "formats/effect.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

/// An effect has no such fields. Handing this to the RecordWriter turns its arithmetic off.
class NoReferences : public References {
public:
    uint32_t entity(std::string_view, const SourceField&, const SourceLine&) override { return kNone; }
    uint32_t path(std::string_view, const SourceLine&) override { return kNone; }
};

class EffectReader {
public:
    EffectReader(const Origin& origin, RecordWriter& records, Diagnostics& diagnostics)
        : origin_(origin), records_(records), diagnostics_(diagnostics) {}

    EffectSource read(const XmlElement& root) {
        EffectSource effect{readRecord(root, "Effect")};
        checkContent(root, {"emitter"});
        for (const XmlElement* element : childrenNamed(root, "emitter", kMaxEmitters)) {
            checkContent(*element, {"burst", "force", "spawn"});
            effect.emitters.push_back({readRecord(*element, "Emitter"), readParts(*element, "burst"),
                                       readParts(*element, "force"), readParts(*element, "spawn")});
        }
        return effect;
    }

private:
    std::vector<EffectRecord> readParts(const XmlElement& emitter, std::string_view name) {
        std::vector<EffectRecord> parts;
        for (const XmlElement* element : childrenNamed(emitter, name, kMaxEmitterParts)) {
            checkContent(*element, {});
            parts.push_back(readRecord(*element, name));
        }
        return parts;
    }

    std::vector<const XmlElement*> childrenNamed(const XmlElement& parent, std::string_view name,
                                                 size_t most) {
        std::vector<const XmlElement*> found;
        for (const XmlElement& child : parent.children) {
            if (equalsIgnoringCase(child.name, name)) found.push_back(&child);
        }
        if (found.size() <= most) return found;
        diagnostics_.add(Severity::Error, {origin_.file, found[most]->line},
                         "<{}> holds {} of <{}>; use at most {}", parent.name, found.size(), name, most);
        found.resize(most);
        return found;
    }

    void checkContent(XmlElement element, std::initializer_list<std::string_view> children) {
        element.attributes = {};
        XmlFields fields(element, origin_.file, diagnostics_);
        for (const std::string_view child : children) fields.eachChild(child, [](XmlFields&) {});
        fields.rejectTheRest();
    }

    EffectRecord readRecord(const XmlElement& element, std::string_view typeName) {
        const uint32_t type = records_.classes().findType(typeName);
        EffectRecord record{&records_.classes().types[type],
                            {&origin_, &element},
                            records_.defaults(type),
                            &records_.values()};
        // A message gives an element's line, so each attribute gets one of its own.
        std::deque<XmlElement> lines;
        std::vector<Setting> settings;
        for (const XmlAttribute& attribute : element.attributes) {
            if (!isField(record, attribute)) continue;
            lines.push_back({.line = attribute.line});
            settings.push_back({attribute.name, attribute.value, {}, {&origin_, &lines.back()}});
        }
        NoReferences references;
        records_.apply(type, record.words, settings, &references);
        records_.renames.clear();
        return record;
    }

    bool isField(const EffectRecord& record, const XmlAttribute& attribute) {
        // These tell a text editor where the schema is.
        if (attribute.name.starts_with("xmlns") || attribute.name.starts_with("xsi:")) return false;
        if (findDescribed(record.type->fields, attribute.name) != nullptr) return true;
        diagnostics_.add(
            Severity::Error, {origin_.file, attribute.line}, "<{}> has no attribute '{}'; {}",
            record.line.element->name, attribute.name,
            diagnostics_.flooded() ? "remove it" : suggest(attribute.name, namesOf(record.type->fields)));
        return false;
    }

    const Origin& origin_;
    RecordWriter& records_;
    Diagnostics& diagnostics_;
};

} // namespace

const XmlAttribute* EffectRecord::written(std::string_view field) const {
    for (const XmlAttribute& attribute : line.element->attributes) {
        if (equalsIgnoringCase(attribute.name, field)) return &attribute;
    }
    return nullptr;
}

std::string_view EffectRecord::text(std::string_view field) const {
    const XmlAttribute* attribute = written(field);
    return attribute != nullptr ? trim(attribute->value) : "";
}

Place EffectRecord::place(std::string_view field) const {
    const XmlAttribute* attribute = written(field);
    return attribute != nullptr ? Place{line.origin->file, attribute->line} : line.place();
}

uint32_t EffectRecord::offsetOf(std::string_view field) const {
    const auto found = std::ranges::find(type->fields, field, &SourceField::name);
    assert(found != type->fields.end());
    return found->offset;
}

EffectSource readEffectSource(const XmlElement& root, const Origin& origin, RecordWriter& records,
                              Diagnostics& diagnostics) {
    return EffectReader(origin, records, diagnostics).read(root);
}

} // namespace kiln
