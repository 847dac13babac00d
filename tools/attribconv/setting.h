#pragma once

#include <deque>

#include "tools/common/conversion.h"
#include "tools/common/xml_fields.h"

namespace kiln {

/// A file that descriptions or entities come from.
struct Origin {
    std::string file;
    std::string context; ///< Starts each message, where there is no line to point at: "locator 'door': ".
};

/// A Place that costs nothing to copy.
struct SourceLine {
    Place place() const { return {origin->file, element != nullptr ? element->line : 0}; }
    /// "line 4", or "a.xml:4" if it is seen from another file.
    std::string seenFrom(const SourceLine& other) const;

    template <class... Args>
    void report(Diagnostics& diagnostics, Severity severity, fmt::format_string<Args...> format,
                Args&&... args) const {
        diagnostics.add(
            {severity, place(), origin->context + fmt::format(format, std::forward<Args>(args)...)});
    }
    template <class... Args>
    void error(Diagnostics& diagnostics, fmt::format_string<Args...> format, Args&&... args) const {
        report(diagnostics, Severity::Error, format, std::forward<Args>(args)...);
    }

    const Origin* origin = nullptr;
    const XmlElement* element = nullptr;
};

/// A <set> or an <item>: a value as it was written, whose meaning depends on a class.
struct Setting {
    std::string_view field; ///< "speed" or "weapon.range". Empty for an item.
    std::optional<std::string_view> value;
    std::vector<Setting> parts;
    SourceLine line;
};

/// The <set> children of an element, and if asked for, its <item> children.
std::vector<Setting> readSettings(XmlFields& owner, const Origin& origin, bool withItems = false);

/// Reads XML files once each, and keeps them for the views into them.
class SourceFiles {
public:
    struct File {
        Origin origin;
        MappedFile content;
        XmlDocument document;
    };

    /// Null if it was read before. Throws InputError.
    const File* open(const std::filesystem::path& path, Conversion& conversion);
    /// Calls `read` for each file that an <include> in `owner` names, and reports those that fail.
    /// Returns whether none did.
    bool followIncludes(XmlFields& owner, Conversion& conversion,
                        const std::function<void(const File&)>& read);

    /// For text and origins that are in no XML file.
    std::string_view keep(std::string text) { return texts_.emplace_back(std::move(text)); }
    const Origin& keep(Origin origin) { return origins_.emplace_back(std::move(origin)); }

    const std::deque<File>& all() const { return files_; }

private:
    std::deque<File> files_;
    std::deque<std::string> texts_;
    std::deque<Origin> origins_;
    std::set<std::filesystem::path> opened_;
    size_t depth_ = 0;
};

} // namespace kiln
