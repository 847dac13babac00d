#include "tools/bake/check.h"

#include "tools/common/process.h"

namespace kiln {

void checkAgainstCleanBake(const BakeOptions& options, BakeResult& incremental) {
    // The folder for temporary files is often too small for a pack.
    const TemporaryFolder scratch(std::filesystem::absolute(options.output).parent_path());
    BakeOptions fresh = options;
    fresh.cache = scratch.path() / "cache";
    fresh.depfile.clear();
    fresh.cacheLimit = UINT64_MAX;
    fresh.output = scratch.path() / "clean.kpack";
    fresh.otherOutputs.insert(fresh.otherOutputs.end(), {options.output, options.cacheFolder()});
    const BakeResult clean = bake(fresh);
    Diagnostics& diagnostics = incremental.diagnostics;
    for (const Diagnostic& diagnostic : clean.diagnostics.all()) diagnostics.add(diagnostic);
    if (clean.failed()) return;

    std::map<AssetId, Digest> expected;
    for (const Record& record : clean.packed) expected[record.asset] = record.output.content;
    for (const Record& record : incremental.packed) {
        if (expected[record.asset] == record.output.content) continue;
        diagnostics.add(Severity::Error, {options.output},
                        "{} '{}' differs from a clean bake; make its converter repeatable, and "
                        "have it list all that it reads in $depfile",
                        fileKindName(record.asset.kind), record.asset.name);
    }
    const auto contentOf = [](const std::string& path) { return orThrow(MappedFile::open(path), path); };
    if (!incremental.failed() &&
        !std::ranges::equal(contentOf(options.output).bytes(), contentOf(fresh.output).bytes()))
        diagnostics.add(Severity::Error, {options.output},
                        "it differs from a clean bake; delete it and bake again");
}

} // namespace kiln
