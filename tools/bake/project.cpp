#include "tools/bake/project.h"

#include "tools/common/asset_collector.h"
#include "tools/common/text.h"
#include "tools/common/xml_fields.h"

namespace kiln {
namespace {

std::vector<FilePattern> readPatterns(XmlFields& root, std::string_view name) {
    std::vector<FilePattern> patterns;
    root.eachChild(name, [&](XmlFields& fields) {
        patterns.emplace_back(fields.requiredView("files"));
        fields.rejectTheRest();
    });
    return patterns;
}

Project::Converter readConverter(XmlFields& fields) {
    Project::Converter converter{FilePattern(fields.requiredView("files"))};
    AssetSettings& settings = converter.settings;
    const std::string_view command = fields.requiredView("command");
    const std::optional<std::vector<std::string>> words = splitCommand(command);
    if (!words) fields.reject(*fields.find("command"), "has a quote that is never closed; close it");
    if (words && !command.empty() && command.find("$out") == std::string_view::npos)
        fields.reject(*fields.find("command"),
                      "does not say where to write; use $in for the source and $out for the result");
    settings.command = words.value_or(settings.command);
    const std::string makes = lowercase(fields.view("makes").value_or("data"));
    settings.makes = makes.starts_with('.') ? makes : "." + makes;
    if (settings.makes.find_first_of("/\\") != std::string::npos)
        fields.reject(*fields.find("makes"), "is not an extension; write one such as png");
    settings.version = fields.text("version").value_or("");
    settings.seconds = uint32_t(fields.integer("timeout", 1, 1'000'000).value_or(600));
    fields.rejectTheRest();
    return converter;
}

void readSettings(Project& project, const std::string& file, Conversion& conversion) {
    const XmlDocument document(conversion.files.read(file).bytes(), file);
    XmlFields root(document.root("project"), file, conversion.diagnostics);
    project.place.line = root.place().line;
    project.title = root.text("name").value_or(project.title);
    project.start = root.text("start").value_or("");
    project.dropsUnused = root.choice("unused", {"keep", "drop"}) == 1;
    if (const std::optional<std::string_view> font = root.view("sound-font")) {
        if (const auto path = conversion.findNamedFile(*font, root.place()))
            project.soundFont = font->starts_with('/') ? path->native() : pathFromRoot(project.root, *path);
    }
    project.ignored = readPatterns(root, "ignore");
    project.kept = readPatterns(root, "keep");
    root.eachChild("converter",
                   [&](XmlFields& fields) { project.converters.push_back(readConverter(fields)); });
    root.rejectTheRest();
}

std::vector<bool> afterLetter(const std::vector<bool>& reached, std::string_view text, char letter) {
    std::vector<bool> next(reached.size());
    for (size_t at = 0; at < text.size(); ++at)
        next[at + 1] = reached[at] && (letter == '?' ? text[at] != '/' : text[at] == letter);
    return next;
}

/// `stars` is the length of "*", "**" or "**/".
std::vector<bool> afterStars(const std::vector<bool>& reached, std::string_view text, size_t stars) {
    std::vector<bool> next(reached.size());
    bool open = false;
    for (size_t length = 0; length < next.size(); ++length) {
        const char last = length > 0 ? text[length - 1] : '/';
        open = reached[length] || (open && (stars > 1 || last != '/'));
        next[length] = reached[length] || (open && (stars < 3 || last == '/'));
    }
    return next;
}

} // namespace

FilePattern::FilePattern(std::string_view written) : pattern_(lowercase(written)) {
    std::ranges::replace(pattern_, '\\', '/');
    if (pattern_.ends_with('/')) pattern_.pop_back();
    if (pattern_.find('/') == std::string::npos) pattern_.insert(0, "**/");
    if (pattern_.starts_with("./") || pattern_.starts_with('/')) pattern_.erase(0, pattern_.find('/') + 1);
}

bool FilePattern::matches(std::string_view path) const {
    const std::string text = lowercase(path);
    // Which lengths of the path the pattern so far can match. Backtracking would take exponential time.
    std::vector<bool> reached(text.size() + 1);
    reached[0] = true;
    for (std::string_view rest = pattern_; !rest.empty();) {
        const size_t stars =
            rest.starts_with("**/") ? 3 : size_t(rest.starts_with("**")) + size_t(rest[0] == '*');
        reached = stars == 0 ? afterLetter(reached, text, rest[0]) : afterStars(reached, text, stars);
        rest.remove_prefix(std::max<size_t>(stars, 1));
    }
    for (size_t length = 0; length < text.size(); ++length) {
        if (reached[length] && text[length] == '/') return true;
    }
    return reached.back();
}

const Project::Converter* Project::converterFor(std::string_view path) const {
    const auto found = std::ranges::find_if(
        converters, [&](const Converter& converter) { return converter.files.matches(path); });
    return found != converters.end() ? &*found : nullptr;
}

AssetSettings Project::settingsFor(const AssetId& asset) const {
    const std::string_view source = sourceOfAsset(asset.name);
    const Converter* converter = converterFor(source);
    AssetSettings settings = converter != nullptr ? converter->settings : AssetSettings();
    if (asset.kind != FileKind::Sound) return settings;
    const std::string made = lowercase(source) + settings.makes;
    if (made.ends_with(".mid") || made.ends_with(".midi") || made.ends_with(".rmi"))
        settings.soundFont = soundFont;
    return settings;
}

bool Project::ignores(std::string_view path) const {
    return std::ranges::any_of(ignored, [&](const FilePattern& pattern) { return pattern.matches(path); });
}

bool Project::keeps(std::string_view path) const {
    return std::ranges::any_of(kept, [&](const FilePattern& pattern) { return pattern.matches(path); });
}

Project readProject(const std::filesystem::path& root, Diagnostics& diagnostics) {
    // The folder's own name would make the pack depend on where it was baked.
    Project project{.root = root, .title = "Game", .place = {std::string(kProjectFile)}};
    Conversion conversion;
    if (const auto file = conversion.files.find(root, kProjectFile)) {
        project.place.file = file->filename();
        recordFailures(*file, conversion.diagnostics, [&] { readSettings(project, *file, conversion); });
    }
    for (Diagnostic diagnostic : conversion.diagnostics.all()) {
        diagnostic.place.file = project.place.file;
        diagnostics.add(diagnostic);
    }
    return project;
}

std::optional<std::vector<std::string>> splitCommand(std::string_view text) {
    std::vector<std::string> words;
    char quote = 0;
    bool inWord = false;
    for (const char letter : text) {
        if (quote == 0 && std::string_view(" \t\r\n").find(letter) != std::string_view::npos) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) words.emplace_back();
        if (letter == quote || (quote == 0 && (letter == '"' || letter == '\''))) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    return quote == 0 ? std::optional(words) : std::nullopt;
}

} // namespace kiln
