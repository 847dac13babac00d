#include "tools/attribconv/setting.h"

namespace kiln {

std::string SourceLine::seenFrom(const SourceLine& other) const {
    if (element == nullptr) return origin->file;
    return origin == other.origin ? fmt::format("line {}", element->line)
                                  : fmt::format("{}:{}", origin->file, element->line);
}

std::vector<Setting> readSettings(XmlFields& owner, const Origin& origin, bool withItems) {
    std::vector<Setting> settings;
    settings.reserve(owner.element().children.size());
    const auto read = [&](XmlFields& fields, std::string_view field) {
        const XmlAttribute* value = fields.find("value");
        settings.push_back({field,
                            value != nullptr ? std::optional(value->value) : std::nullopt,
                            readSettings(fields, origin, true),
                            {&origin, &fields.element()}});
        fields.rejectTheRest();
    };
    owner.eachChild("set", [&](XmlFields& fields) {
        if (const std::string_view field = fields.requiredView("field"); !field.empty()) read(fields, field);
    });
    if (withItems) owner.eachChild("item", [&](XmlFields& fields) { read(fields, {}); });
    return settings;
}

const SourceFiles::File* SourceFiles::open(const std::filesystem::path& path, Conversion& conversion) {
    std::error_code unresolved;
    if (!opened_.insert(std::filesystem::weakly_canonical(path, unresolved)).second) return nullptr;
    MappedFile content = conversion.files.read(path);
    XmlDocument document(content.bytes(), path);
    return &files_.emplace_back(File{{path}, std::move(content), std::move(document)});
}

bool SourceFiles::followIncludes(XmlFields& owner, Conversion& conversion,
                                 const std::function<void(const File&)>& read) {
    constexpr size_t kDeepestInclude = 64;
    ++depth_;
    bool allRead = true;
    owner.eachChild("include", [&](XmlFields& include) {
        const std::string_view written = include.requiredView("file");
        include.rejectTheRest();
        const auto path = written.empty() ? std::nullopt : conversion.findNamedFile(written, include.place());
        allRead &= path.has_value();
        try {
            if (depth_ > kDeepestInclude)
                throw InputError(include.place(), "includes nest over 64 deep; flatten them");
            if (const File* file = path ? open(*path, conversion) : nullptr) read(*file);
        } catch (const InputError& error) {
            conversion.diagnostics.add(error);
            allRead = false;
        }
    });
    --depth_;
    return allRead;
}

} // namespace kiln
