#pragma once

#include "tools/bake/record.h"
#include "tools/common/conversion.h"

namespace kiln {

constexpr std::string_view kProjectFile = "project.xml";

/// Paths as .gitignore writes them, in any letter case: `*` and `?` stay within a name, `**` crosses folders,
/// and a pattern with no inner slash matches at any depth. A folder's pattern matches all that is in it.
class FilePattern {
public:
    explicit FilePattern(std::string_view written);

    bool matches(std::string_view path) const;

private:
    std::string pattern_;
};

/// All that a project's file has to say about one asset.
struct AssetSettings {
    static auto members(auto& self) {
        return std::tie(self.soundFont, self.command, self.makes, self.version, self.seconds);
    }

    std::string soundFont;
    std::vector<std::string> command; ///< If set, it makes the file that is then converted.
    std::string makes;                ///< That file's extension, with its dot.
    std::string version;
    uint32_t seconds = 0;
};

struct Project {
    struct Converter {
        FilePattern files;
        AssetSettings settings;
    };

    const Converter* converterFor(std::string_view path) const;
    AssetSettings settingsFor(const AssetId& asset) const;
    bool ignores(std::string_view path) const;
    bool keeps(std::string_view path) const;

    std::filesystem::path root; ///< Absolute.
    std::string title;
    std::string start;
    Place place;
    bool dropsUnused = false;
    std::string soundFont;
    std::vector<FilePattern> ignored;
    std::vector<FilePattern> kept;
    std::vector<Converter> converters;
};

/// A folder with no project.xml is a project with no settings. Places count from the folder.
Project readProject(const std::filesystem::path& root, Diagnostics& diagnostics);

/// Words with blanks between them. Either kind of quotes keeps blanks in a word.
std::optional<std::vector<std::string>> splitCommand(std::string_view text);

} // namespace kiln
