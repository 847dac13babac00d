#include "tools/bake/bake.h"

#include <fcntl.h>

#include "formats/pack.h"
#include "runtime/assets/asset_file.h"
#include "runtime/core/staged_file.h"
#include "tools/bake/asset_graph.h"
#include "tools/bake/pack_writer.h"
#include "tools/common/depfile.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

constexpr int kMostAttempts = 5;

/// Enough of a successful bake to tell, from stamps alone, that there is nothing to do.
struct Receipt {
    static auto members(auto& self) {
        return std::tie(self.converter, self.sources, self.outsideFiles, self.outsideSearches, self.pack,
                        self.packChecksum, self.assetCount, self.warnings);
    }

    Digest converter;
    Digest sources; ///< Zero if the stamps were too fresh to trust.
    std::vector<FileState> outsideFiles;
    std::vector<FileSearch> outsideSearches;
    FileStamp pack;
    uint64_t packChecksum = 0;
    uint64_t assetCount = 0;
    std::vector<Diagnostic> warnings;
};

/// The rest, which spares hashing files and opening the cache's records.
struct Memory {
    static auto members(auto& self) { return std::tie(self.names, self.files, self.records); }

    Digest names;
    std::vector<FileState> files;
    std::vector<Record> records;
};

std::vector<std::string> excludedPaths(const BakeOptions& options) {
    std::vector<std::string> paths = options.otherOutputs;
    paths.insert(paths.end(),
                 {options.cacheFolder(), options.output, options.output + std::string(kLiveSuffix)});
    std::erase(paths, "");
    for (std::string& path : paths) {
        path = fs::weakly_canonical(fs::absolute(path));
        if (path.ends_with('/')) path.pop_back();
    }
    return paths;
}

class Bake {
public:
    Bake(const BakeOptions& options, const Cache& cache, const Project& project, SourceTree& tree,
         BakeResult& result)
        : options_(options),
          cache_(cache),
          project_(project),
          tree_(tree),
          result_(result),
          converter_(identifyConverters(cache)),
          receipt_(cache.readNote<Receipt>(noteKey("receipt")).value_or(Receipt())) {}

    /// Returns false if a source changed meanwhile.
    bool run() {
        if (isUpToDate()) return true;
        Memory memory = cache_.readNote<Memory>(noteKey("memory")).value_or(Memory());
        tree_.recall(memory.files);
        // Only the pack's writer finds out what the cache has lost, and a shard has none.
        if (options_.shard) memory.records.clear();
        Scheduler scheduler(
            {project_, tree_, cache_, converter_, options_.jobCount, memory.names == tree_.nameFingerprint(),
             [&](const Job& job, size_t done, size_t known) { count(job, done, known); }},
            std::move(memory.records));
        AssetGraph graph(project_, tree_, scheduler, options_.shard);
        bool finished = false;
        const auto remember = [&] {
            cache_.writeNote(noteKey("memory"), Memory{finished ? tree_.nameFingerprint() : Digest(),
                                                       tree_.known(), graph.successfulRecords()});
            cache_.trim(scheduler.addedBytes(), options_.cacheLimit);
        };
        try {
            finished = bakeAndPack(scheduler, graph);
        } catch (const InputError&) {
            remember();
            throw;
        }
        remember();
        return finished;
    }

private:
    Digest noteKey(std::string_view what) const {
        const std::string target = options_.shard
                                       ? fmt::format("{}/{}", options_.shard->index, options_.shard->count)
                                       : fs::absolute(options_.output).native();
        return Digest::of(fmt::format("{} {} {}", what, project_.root.native(), target));
    }

    void count(const Job& job, size_t done, size_t known) {
        ++(job.source == Job::Source::Converter ? result_.converted : result_.fromCache);
        if (options_.onDone) options_.onDone(job, done, known);
    }

    bool packIsAsLeft() const {
        const Result<AssetFile> pack =
            FileStamp::of(options_.output) == receipt_.pack ? AssetFile::open(options_.output) : Error{};
        return pack && pack->chunks().header().checksum == receipt_.packChecksum;
    }

    bool outsideIsUnchanged(const std::vector<FileState>& files) const {
        return std::ranges::all_of(files, [&](const FileState& file) {
            return FileStamp::of(project_.root / file.path).value_or(FileStamp()) == file.stamp;
        });
    }

    bool isUpToDate() {
        if (options_.wantsDetails || options_.shard || receipt_.converter != converter_ ||
            receipt_.sources != tree_.fingerprint() || !tree_.problems().empty() || !packIsAsLeft() ||
            !outsideIsUnchanged(receipt_.outsideFiles) ||
            !std::ranges::all_of(receipt_.outsideSearches,
                                 [&](const FileSearch& search) { return tree_.stillFinds(search); })) {
            return false;
        }
        for (const Diagnostic& warning : receipt_.warnings) result_.diagnostics.add(warning);
        result_.assetCount = receipt_.assetCount;
        result_.packSize = uint64_t(receipt_.pack.size);
        applyStrictness(result_.diagnostics);
        cache_.trim(0, options_.cacheLimit);
        return true;
    }

    void applyStrictness(Diagnostics& diagnostics) const {
        if (const size_t warnings = diagnostics.warningCount();
            options_.strict && warnings > 0 && diagnostics.errorCount() == 0)
            diagnostics.add(Severity::Error, {"."}, "{} with --strict; fix what is listed above",
                            counted(warnings, "warning"));
    }

    bool bakeAndPack(Scheduler& scheduler, AssetGraph& graph) {
        const Diagnostics ofProject = result_.diagnostics;
        for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
            graph.bakeAll();
            if (result_.converted > 0 &&
                (SourceTree(project_, excludedPaths(options_)).fingerprint() != tree_.fingerprint() ||
                 !outsideIsUnchanged(tree_.outsideFiles()))) {
                return false;
            }
            Diagnostics& diagnostics = result_.diagnostics = ofProject;
            graph.reportTo(diagnostics);
            result_.assetCount = graph.packed().size();
            if (options_.wantsDetails) addDetails(graph);
            const PackPlan plan = options_.shard || result_.failed()
                                      ? PackPlan()
                                      : planPack(graph.packed(), project_, diagnostics);
            applyStrictness(diagnostics);
            if (options_.shard || result_.failed()) return true;
            const std::vector<AssetId> lost = replacePack(plan, graph);
            if (lost.empty()) return true;
            for (const AssetId& asset : lost) scheduler.convertAgain(scheduler.request(asset));
        }
        throw InputError({cache_.folder()},
                         "entries vanish from it as fast as they are made; raise --cache-limit, or use a "
                         "cache of your own");
    }

    std::vector<AssetId> replacePack(const PackPlan& plan, const AssetGraph& graph) {
        if (!options_.depfile.empty())
            orThrow(
                writeFileAtomically(options_.depfile, asBytes(writeDepfile(options_.output, result_.inputs))),
                fs::absolute(options_.depfile));
        result_.wrotePack = receipt_.packChecksum != plan.header().checksum || !packIsAsLeft();
        if (result_.wrotePack) {
            if (options_.announcesLiveAssets) announceLiveAssets(plan, cache_, options_.output);
            if (std::vector<AssetId> lost = writePack(plan, cache_, options_.output); !lost.empty())
                return lost;
            std::error_code absent;
            fs::remove(options_.output + std::string(kLiveSuffix), absent);
        }
        // Make looks at nothing but the time.
        if (!options_.depfile.empty()) utimensat(AT_FDCWD, options_.output.c_str(), nullptr, 0);
        result_.packSize = plan.header().size;
        for (size_t index = 0; options_.wantsDetails && index < plan.assets.size(); ++index)
            result_.packed.push_back(*plan.assets[index]);
        cache_.writeNote(
            noteKey("receipt"),
            Receipt{converter_, tree_.isSettled() ? tree_.fingerprint() : Digest(), tree_.outsideFiles(),
                    graph.outsideSearches(), FileStamp::of(options_.output).value_or(FileStamp()),
                    plan.header().checksum, plan.assets.size(), result_.diagnostics.all()});
        return {};
    }

    void addDetails(const AssetGraph& graph) {
        result_.title = project_.title;
        result_.unused = graph.unusedSources();
        const auto add = [&](const std::string& path) {
            const fs::path given = (fs::path(options_.project) / path).lexically_normal();
            result_.inputs.insert(given.has_filename() || given == given.root_path() ? given
                                                                                     : given.parent_path());
        };
        for (const std::string& folder : tree_.folders()) add(folder);
        for (const FileState& file : tree_.listed()) {
            if (file.content != Digest() || file.path == project_.place.file) add(file.path);
        }
        for (const FileState& file : tree_.outsideFiles()) {
            if (file.content != Digest()) add(file.path);
        }
    }

    const BakeOptions& options_;
    const Cache& cache_;
    const Project& project_;
    SourceTree& tree_;
    BakeResult& result_;
    Digest converter_;
    Receipt receipt_;
};

/// An earlier output is known by how it starts: as a baked file, a report or a depfile.
void refuseOverwritingSources(const BakeOptions& options, const Project& project) {
    std::vector<std::string> outputs = options.otherOutputs;
    outputs.push_back(options.output);
    for (const std::string& output : outputs) {
        const Result<MappedFile> old = MappedFile::open(output);
        if (!old || lowercase(output).ends_with(".kpack") ||
            pathFromRoot(project.root, fs::canonical(output)).starts_with("../"))
            continue;
        const std::string_view text = asText(old->bytes());
        if (text.empty() || text.starts_with("KILN") || text.starts_with("{\n  \"ok\"") ||
            text.substr(0, text.find('\n')).ends_with(": \\"))
            continue;
        throw InputError({fs::absolute(output)},
                         "this is a file of the project; choose another name for the output");
    }
}

void bakeUntilSteady(const BakeOptions& options, BakeResult& result) {
    std::error_code error;
    if (!fs::is_directory(options.project, error))
        throw InputError({"."}, "it is not a folder; name a project's folder, or make one with --new");
    const Cache cache(options.cacheFolder());
    for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
        result.diagnostics = {};
        const std::optional<FileStamp> settingsStamp =
            FileStamp::of(fs::path(options.project) / kProjectFile);
        const Project project = readProject(fs::canonical(options.project), result.diagnostics);
        result.outputsClash = true;
        refuseOverwritingSources(options, project);
        result.outputsClash = false;
        result.diagnostics.stopIfErrors();
        SourceTree tree(project, excludedPaths(options));
        if (settingsStamp == FileStamp::of(project.root / kProjectFile) &&
            Bake(options, cache, project, tree, result).run())
            return;
    }
    throw InputError({"."},
                     "its files keep changing while it bakes; wait until they are saved, and bake again");
}

} // namespace

Digest stampSources(const BakeOptions& options, const std::set<fs::path>& inputs) {
    std::error_code error;
    Diagnostics ignored;
    const Project project = readProject(fs::canonical(options.project, error), ignored);
    std::string stamps = toArchive(SourceTree(project, excludedPaths(options)).fingerprint());
    for (const fs::path& input : inputs) {
        // A folder's stamp would also change with the outputs in it.
        if (!fs::is_directory(input, error)) stamps += toArchive(FileStamp::of(input).value_or(FileStamp()));
    }
    return Digest::of(stamps);
}

BakeResult bake(const BakeOptions& options) {
    BakeResult result;
    Diagnostics failures;
    recordFailures(".", failures, [&] { bakeUntilSteady(options, result); });
    Diagnostics shown;
    for (const Diagnostics* part : {&result.diagnostics, &failures}) {
        for (Diagnostic diagnostic : part->all()) {
            std::string& file = diagnostic.place.file;
            if (part != &failures || file != options.output)
                file = file == "." ? options.project
                                   : (fs::path(options.project) / file).lexically_normal().native();
            shown.add(diagnostic);
        }
    }
    result.diagnostics = std::move(shown);
    return result;
}

} // namespace kiln
