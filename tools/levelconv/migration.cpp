#include "tools/levelconv/migration.h"

#include "runtime/core/staged_file.h"
#include "tools/common/text.h"
#include "tools/common/xml_tree.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/script_mentions.h"
#include "tools/levelconv/source/level_walk.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::string rootOf(const fs::path& path) {
    return peekXmlRoot(orThrow(MappedFile::open(path), path).bytes());
}

std::vector<Rename> findOldNames(LevelSource& level, Conversion& conversion) {
    EmbeddingBaker baker = makeEmbeddingBaker(level.line.origin->file, conversion);
    return walkLevel(level, baker, conversion);
}

class Planner {
public:
    explicit Planner(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    void addLevel(const std::string& path) {
        Conversion conversion;
        LevelSource& level = levels_.emplace_back(readLevelSource(path, conversion));
        // With a broken description, what looks like an old name may not be one.
        const bool isUsable = level.classes.isWhole;
        if (isUsable) scripts_.addOldNames(level.classes);
        for (const Rename& rename : isUsable ? findOldNames(level, conversion) : std::vector<Rename>())
            addRename(level, rename);
        conversion.diagnostics.sortByPlace();
        for (Diagnostic diagnostic : conversion.diagnostics.all()) {
            if (isUsable && diagnostic.severity == Severity::Error) diagnostic.severity = Severity::Warning;
            diagnostics_.add(diagnostic);
        }
    }

    void checkScripts(const std::string& folder) const { scripts_.reportIn(folder, diagnostics_); }

    Migration finish() {
        Migration migration;
        for (const auto& [path, file] : files_) {
            const XmlTree tree(asBytes(file.content));
            const auto elements = tree.elements();
            for (const auto& [key, rename] : file.renames) {
                tree.setAttribute(elements[rename.line.element->index].first->text, rename.attribute,
                                  rename.after);
                migration.changes.push_back(onOneLine(
                    fmt::format(R"({0}:{1}: {2}="{3}" becomes {2}="{4}")", rename.line.origin->file,
                                rename.line.element->line, rename.attribute, rename.before, rename.after)));
            }
            migration.files[path] = {file.content, tree.bytes()};
        }
        return migration;
    }

private:
    struct File {
        std::string content;
        std::map<std::pair<uint32_t, std::string_view>, Rename> renames;
    };

    void addRename(const LevelSource& level, const Rename& rename) {
        if (rename.line.element == nullptr) {
            return rename.line.report(
                diagnostics_, Severity::Warning,
                "'{}' is now '{}'; change it in the art tool before you remove the old name", rename.before,
                rename.after);
        }
        const auto source =
            std::ranges::find(level.files.all(), rename.line.origin, [](auto& file) { return &file.origin; });
        const auto [entry, isNew] = files_.try_emplace(fs::weakly_canonical(source->origin.file));
        File& file = entry->second;
        if (isNew) file.content = asText(source->content.bytes());
        const auto [known, isFirst] =
            file.renames.try_emplace({rename.line.element->index, rename.attribute}, rename);
        if (known->second.after == rename.after) return;
        rename.line.error(diagnostics_,
                          "levels disagree on whether '{}' is now '{}' or '{}'; give them the same classes",
                          rename.before, known->second.after, rename.after);
    }

    Diagnostics& diagnostics_;
    std::deque<LevelSource> levels_;
    ScriptMentions scripts_;
    std::map<std::string, File> files_;
};

} // namespace

std::vector<std::string> findLevelFiles(const std::string& path) {
    if (!fs::is_directory(path))
        return rootOf(path) == "classes" ? std::vector<std::string>() : std::vector{path};
    std::vector<std::string> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
        if (!entry.is_regular_file() || lowercase(entry.path().extension().native()) != ".xml") continue;
        if (const std::string root = rootOf(entry.path()); root == "level" || root == "prefabs")
            found.push_back(entry.path());
    }
    std::ranges::sort(found);
    return found;
}

void Migration::apply() const {
    std::vector<std::pair<std::string, StagedFile>> staged;
    for (const auto& [path, file] : files) {
        if (asText(orThrow(MappedFile::open(path), path).bytes()) != file.before)
            throw InputError({path},
                             "it has changed since it was read, so nothing was written; run this again");
        staged.emplace_back(path, orThrow(StagedFile::write(path, asBytes(file.after)), path));
    }
    for (auto& [path, file] : staged) orThrow(file.commit(), path);
}

Migration planMigration(std::span<const std::string> paths, Diagnostics& diagnostics) {
    Planner planner(diagnostics);
    size_t count = 0;
    for (const std::string& path : paths) {
        recordFailures(path, diagnostics, [&] {
            for (const std::string& level : findLevelFiles(path)) {
                recordFailures(level, diagnostics, [&] { planner.addLevel(level); });
                ++count;
            }
        });
    }
    for (const std::string& path : paths) {
        if (fs::is_directory(path)) recordFailures(path, diagnostics, [&] { planner.checkScripts(path); });
    }
    if (count == 0 && diagnostics.errorCount() == 0)
        diagnostics.add(Severity::Error, {paths[0]},
                        "there is no level here; name the levels to rewrite, or their folder");
    return planner.finish();
}

} // namespace kiln
