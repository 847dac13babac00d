#include "tools/bake/worker/run_order.h"

#include "formats/level_view.h"
#include "tools/attribconv/class_table.h"
#include "tools/common/process.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"
#include "tools/soundconv/convert_sound.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Asks kiln-bake for the assets that a converter needs, and notes each as a dependency.
class PackBaker : public AssetBaker {
public:
    PackBaker(const Cache& cache, WorkerChannel& channel)
        : AssetBaker(""), cache_(cache), channel_(channel) {}

    bool embeds() const override { return false; }
    uint64_t size(FileKind kind, const std::string& name) override {
        return use({kind, name}, Report::Kind::Needs).output.size;
    }

    Bytes bytes(FileKind kind, const std::string& name) override {
        constexpr int kMostAttempts = 5;
        ByteVector& baked = bytes_[{kind, name}];
        for (int attempt = 0; baked.empty(); ++attempt) {
            if (attempt == kMostAttempts)
                throw InputError({cache_.folder()},
                                 "entries vanish from it as fast as they are made; raise --cache-limit");
            AssetUse& used = use({kind, name}, attempt == 0 ? Report::Kind::Needs : Report::Kind::NeedsAgain);
            used.onlySize = false;
            cache_.read(used.output, [&](Bytes content) { baked.assign(content.begin(), content.end()); });
        }
        return baked;
    }

    std::map<AssetId, AssetUse> uses;

private:
    AssetUse& use(const AssetId& asset, Report::Kind question) {
        const auto [entry, isNew] = uses.try_emplace(asset, AssetUse{asset, true});
        if (isNew || question == Report::Kind::NeedsAgain) {
            channel_.send(Report{question, {asset}});
            entry->second.output = channel_.receive<Output>().value_or(Output());
        }
        if (entry->second.output.size == 0) throw ErrorsReported();
        return entry->second;
    }

    const Cache& cache_;
    WorkerChannel& channel_;
    std::map<AssetId, ByteVector> bytes_;
};

ByteVector convert(const Order& order, AssetBaker& baker, Conversion& conversion) {
    std::string name = order.asset.name;
    std::optional<TemporaryFolder> scratch;
    if (!order.settings.command.empty()) {
        const std::string source(sourceOfAsset(name));
        const fs::path& folder = scratch.emplace(fs::temp_directory_path()).path();
        conversion.files.standIns[source + order.settings.makes] =
            runOwnConverter(order.settings, source, folder, conversion);
        name.insert(source.size(), order.settings.makes);
    }
    switch (order.asset.kind) {
        case FileKind::Level: return convertLevel(name, baker, conversion);
        case FileKind::Classes: return convertClasses({&name, 1}, baker, conversion).baked;
        case FileKind::Sound: return convertSound(name, {.soundFont = order.settings.soundFont}, conversion);
        default: return convertAsset(order.asset.kind, name, baker, conversion);
    }
}

void noteReferences(const ChunkFile& file, Record& record) {
    ChunkReader reader(file, file.kind());
    const std::span<const char> strings = reader.read(kStringChunk);
    for (const AssetEntry& entry : reader.read(kAssetChunk)) {
        if (!entry.embedded())
            record.references.push_back(
                {entry.kind, {strings.data() + entry.name.text.first, entry.name.text.count}});
    }
    const Result<LevelView> level = LevelView::open(file);
    if (!level) return;
    const auto listed = [&](Range list) {
        return std::vector(level->lists.begin() + list.first, level->lists.begin() + list.first + list.count);
    };
    record.rooms.push_back({"", level->info().sharedMemory, 0, listed(level->info().sharedAssets)});
    for (const Room& room : level->rooms)
        record.rooms.push_back(
            {std::string(level->text(room.name)), room.memory, room.budget, listed(room.assets)});
}

void noteInputs(const Conversion& conversion, const PackBaker& baker, Record& record) {
    const fs::path root = fs::current_path();
    for (const auto& [path, content] : *conversion.files.contents)
        record.files.push_back({path.starts_with('/') ? path : pathFromRoot(root, path), content});
    for (const InputFiles::Search& search : conversion.files.searches())
        record.searches.push_back(
            {search.folder, search.written, search.found.empty() ? "" : pathFromRoot(root, search.found)});
    for (const auto& use : baker.uses) record.uses.push_back(use.second);
}

} // namespace

Record runOrder(const Order& order, const Cache& cache, WorkerChannel& channel,
                std::shared_ptr<FileFinder> finder) {
    Record record{order.asset, order.converter, Digest::of(toArchive(order.settings))};
    Conversion conversion;
    conversion.files.contents.emplace();
    conversion.files.finder = std::move(finder);
    PackBaker baker(cache, channel);
    const std::string source(sourceOfAsset(order.asset.name));
    ByteVector baked;
    recordFailures(source, conversion.diagnostics, [&] {
        ByteVector converted = convert(order, baker, conversion);
        conversion.diagnostics.stopIfErrors();
        requireUsable(converted, source);
        baked = std::move(converted);
    });
    noteInputs(conversion, baker, record);
    for (Diagnostic message : conversion.diagnostics.all()) {
        // A converter alone carries on without a texture, but a game must not ship without it.
        if (message.severity == Severity::Missing) message.severity = Severity::Error;
        if (message.severity == Severity::Error) baked.clear();
        if (message.severity != Severity::Changed) record.messages.push_back(std::move(message));
    }
    if (baked.empty()) return record;
    noteReferences(*ChunkFile::open(baked), record);
    try {
        record.output = cache.store(baked);
        cache.addRecord(order.key, record);
    } catch (const InputError& error) {
        record.output = {};
        record.messages.push_back({Severity::Error, error.place, error.what()});
    }
    return record;
}

} // namespace kiln
