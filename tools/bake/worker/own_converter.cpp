#include <algorithm>

#include "tools/bake/worker/run_order.h"
#include "tools/common/depfile.h"
#include "tools/common/process.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// In one pass, so that a "$out" in a file's own name stays as it is.
std::string substitute(std::string_view word, const std::map<std::string_view, std::string>& values) {
    std::string result;
    while (!word.empty()) {
        const auto found =
            std::ranges::find_if(values, [&](const auto& value) { return word.starts_with(value.first); });
        result += found != values.end() ? found->second : std::string(1, word[0]);
        word.remove_prefix(found != values.end() ? found->first.size() : 1);
    }
    return result;
}

} // namespace

fs::path runOwnConverter(const AssetSettings& settings, const std::string& source, const fs::path& folder,
                         Conversion& conversion) {
    fs::path made = folder / ("out" + settings.makes);
    const fs::path depfile = folder / "depfile";
    const fs::path program = findProgram(settings.command[0]);
    if (program.empty())
        throw InputError({source},
                         "its converter '{}' is not a program here; install it, or correct project.xml",
                         settings.command[0]);
    conversion.files.read(source);
    conversion.files.read(program);
    Command command;
    std::error_code absent;
    for (const std::string& word : settings.command) {
        // With "./", a name that starts with a dash is no option.
        command.words.push_back(
            substitute(word, {{"$in", "./" + source}, {"$out", made}, {"$depfile", depfile}}));
        // A script that the command names is a part of the converter.
        if (fs::is_regular_file(word, absent)) conversion.files.read(word);
    }
    const ProgramResult result = runProgram(command, settings.seconds);
    if (!result.failure.empty() || !fs::is_regular_file(made, absent)) {
        constexpr size_t kMostQuoted = 600;
        std::string said(
            trim(result.output.substr(result.output.size() - std::min(result.output.size(), kMostQuoted))));
        std::ranges::replace(said, '\n', ' ');
        throw InputError({source}, "its converter '{}' failed ({}){}{}; fix the file or the converter",
                         settings.command[0],
                         result.failure.empty() ? "it wrote nothing to $out" : result.failure,
                         said.empty() ? "" : ": ", said);
    }
    if (const Result<MappedFile> rules = MappedFile::open(depfile)) {
        for (const std::string& input : readDepfile(asText(rules->bytes()))) conversion.files.read(input);
    }
    return made;
}

} // namespace kiln
