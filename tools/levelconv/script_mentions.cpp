#include "tools/levelconv/script_mentions.h"

#include <sstream>

#include "runtime/core/mapped_file.h"
#include "tools/common/text.h"

namespace kiln {

void ScriptMentions::addOldNames(const ClassSet& classes) {
    const auto add = [](auto& names, const Described& item) {
        for (const std::string& old : item.oldNames) names[old] = item.name;
    };
    for (const SourceType& type : classes.types) {
        add(others_, type);
        for (const SourceField& field : type.fields) add(fields_, field);
        for (const SourceEnumValue& value : type.values) add(others_, value);
    }
}

void ScriptMentions::reportIn(const std::string& folder, Diagnostics& diagnostics) const {
    std::set<std::string> scripts;
    for (std::filesystem::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && lowercase(entry->path().extension().native()) == ".lua") {
            scripts.insert(entry->path());
        }
    }
    for (const std::string& script : scripts) reportInScript(script, diagnostics);
}

void ScriptMentions::reportInScript(const std::string& path, Diagnostics& diagnostics) const {
    std::istringstream lines(decodeTextFile(orThrow(MappedFile::open(path), path).bytes()));
    size_t number = 1;
    for (std::string text; std::getline(lines, text); ++number) {
        const std::string_view line = text;
        for (size_t at = 0; (at = line.find_first_of(".\"'", at)) != std::string_view::npos; ++at) {
            const std::string_view rest = line.substr(at + 1);
            const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, isNameLetter));
            const auto& names = line[at] == '.' ? fields_ : others_;
            const auto found = names.find(name);
            if (found == names.end() || (line[at] != '.' && !rest.substr(name.size()).starts_with(line[at])))
                continue;
            diagnostics.add(Severity::Warning, {path, number},
                            "'{}' is now '{}'; if this line means that, change it by hand", name,
                            found->second);
        }
    }
}

} // namespace kiln
