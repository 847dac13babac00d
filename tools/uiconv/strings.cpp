#include "tools/common/text.h"
#include "tools/uiconv/ui_build.h"

namespace kiln {
namespace {

/// A language's strings by name. A project's take the place of ready-made ones.
using StringElements = std::map<std::string, UiElement>;

StringElements collectStrings(UiBuild& build, std::span<const UiElement> tables, UiLanguage& language) {
    Diagnostics& diagnostics = build.conversion.diagnostics;
    StringElements all;
    for (const UiElement& table : tables) {
        XmlFields fields = table.fields(diagnostics);
        fields.find("language");
        if (fields.find("label") != nullptr) language.label = readWording(build, fields, "label");
        fields.eachChild("string", [&](XmlFields& entry) {
            const std::string name = entry.requiredText("name");
            const UiElement element{&entry.element(), table.file, table.isStandard};
            const auto [known, isNew] = all.try_emplace(name, element);
            if (!isNew && !known->second.isStandard)
                diagnostics.add(Severity::Error, entry.place(), "{}:{} has the string '{}' already; keep one",
                                *known->second.file, known->second.element->line, name);
            known->second = element;
            build.stringNames.insert(name);
        });
        fields.rejectTheRest();
    }
    return all;
}

void warnOfUntranslated(UiBuild& build, std::span<const StringElements> languages) {
    const UiDefinitions& defined = build.source.languages;
    const uint32_t own = build.infos[0].language;
    for (uint32_t index = 0; index < languages.size(); ++index) {
        const UiElement& table = defined.elements[index].back();
        std::vector<std::string> lacking;
        for (const std::string& name : build.stringNames) {
            // The ready-made strings need no translation.
            const auto first = languages[0].find(name);
            const bool isStandard = first != languages[0].end() && first->second.isStandard;
            if (!languages[index].contains(name) && !isStandard) lacking.push_back(name);
        }
        if (!lacking.empty() && (!table.isStandard || index == own))
            build.conversion.diagnostics.add(
                Severity::Warning,
                table.isStandard ? build.source.languages.elements.back().back().place() : table.place(),
                "the language '{}' lacks {}; translate {}{}", defined.names[index], listNames(lacking),
                lacking.size() > 1 ? "them" : "it",
                table.isStandard ? R"(, or name the game's own with <ui language="...">)" : "");
    }
}

} // namespace

void buildStrings(UiBuild& build) {
    const UiSource& source = build.source;
    std::vector<StringElements> languages;
    for (size_t index = 0; index < source.languages.names.size(); ++index) {
        const Name name = build.names.add(source.languages.names[index]);
        build.languages.push_back({name, name.text});
        languages.push_back(collectStrings(build, source.languages.elements[index], build.languages.back()));
    }
    for (size_t index = 0; index < languages.size(); ++index) {
        std::vector<UiString> table;
        for (const auto& [name, element] : languages[index]) {
            XmlFields fields = element.fields(build.conversion.diagnostics);
            fields.find("name");
            fields.require("text");
            table.push_back({build.names.add(name), readWording(build, fields, "text")});
            fields.rejectTheRest();
        }
        std::ranges::sort(table, {}, [](const UiString& entry) { return entry.name.hash; });
        build.languages[index].strings = appendRange(build.translations, table);
    }
    const uint32_t own = source.language.empty() ? 0 : source.languages.find(source.language);
    if (own == kNone)
        build.conversion.diagnostics.add(Severity::Error, source.languagePlace,
                                         "there are no <strings> of the language '{}'; {}", source.language,
                                         suggest(source.language, source.languages.names));
    build.infos[0].language = own != kNone ? own : 0;
    warnOfUntranslated(build, languages);
}

} // namespace kiln
