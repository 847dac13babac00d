#include "tools/uiconv/ui_source.h"

#include <standard_source.h>

#include "tools/common/text.h"
#include "tools/uiconv/convert_ui.h"

namespace kiln {
namespace {

constexpr size_t kMostUiFiles = 1000;

class UiReader {
public:
    explicit UiReader(Conversion& conversion) : conversion_(conversion) {}

    UiSource run(const std::string& path) {
        read(source_.documents.emplace_back(asBytes(standardUiSource()), "the ready-made screens"), true);
        readFile(path);
        return std::move(source_);
    }

private:
    void readFile(const std::filesystem::path& path) {
        std::error_code absent;
        if (!seen_.insert(std::filesystem::weakly_canonical(path, absent)).second) return;
        if (seen_.size() > kMostUiFiles)
            throw InputError({path}, "more than {} files are included; join some", kMostUiFiles);
        read(source_.documents.emplace_back(conversion_.files.read(path).bytes(), path), false);
    }

    void read(const XmlDocument& document, bool isStandard) {
        XmlFields root(document.root("ui"), document.file(), conversion_.diagnostics);
        root.eachChild("include", [&](XmlFields& include) {
            const std::string_view written = include.requiredView("file");
            include.rejectTheRest();
            const auto path =
                written.empty() ? std::nullopt : conversion_.findNamedFile(written, include.place());
            if (path) recordFailures(*path, conversion_.diagnostics, [&] { readFile(*path); });
        });
        if (const auto language = root.text("language"))
            std::tie(source_.language, source_.languagePlace) = std::pair(*language, root.place());
        source_.focusSound = root.text("focus-sound").value_or(source_.focusSound);
        source_.pressSound = root.text("press-sound").value_or(source_.pressSound);
        const auto collect = [&](std::string_view tag, std::string_view key, UiDefinitions& all,
                                 bool addsUp) {
            root.eachChild(tag, [&](XmlFields& child) {
                define(all, child.requiredText(key), {&child.element(), &document.file(), isStandard},
                       addsUp);
            });
        };
        collect("color", "name", source_.colors, false);
        collect("font", "name", source_.fonts, false);
        collect("style", "name", source_.styles, true);
        collect("strings", "language", source_.languages, true);
        collect("screen", "name", source_.screens, false);
        root.rejectTheRest();
    }

    void define(UiDefinitions& all, const std::string& name, const UiElement& element, bool addsUp) {
        if (name.empty()) return;
        const auto [entry, isNew] = all.indices.try_emplace(name, uint32_t(all.names.size()));
        if (isNew) {
            all.names.push_back(name);
            all.elements.emplace_back();
        }
        std::vector<UiElement>& same = all.elements[entry->second];
        if (!addsUp && !isNew && !same.back().isStandard)
            return conversion_.diagnostics.add(
                Severity::Error, element.place(), "{}:{} has a <{}> named '{}' already; rename one",
                *same.back().file, same.back().element->line, element.element->name, name);
        same.push_back(element);
    }

    Conversion& conversion_;
    UiSource source_;
    std::set<std::filesystem::path> seen_;
};

} // namespace

std::string_view standardUiSource() {
    return kStandardUiSource;
}

uint32_t UiDefinitions::find(std::string_view name) const {
    const auto found = indices.find(name);
    return found != indices.end() ? found->second : kNone;
}

UiSource readUiSource(const std::string& path, Conversion& conversion) {
    return UiReader(conversion).run(path);
}

} // namespace kiln
