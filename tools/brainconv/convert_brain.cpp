#include "tools/brainconv/convert_brain.h"

#include "tools/brainconv/brain_build.h"

namespace kiln {
namespace {

/// In the baked tables, whatever starts comes first.
template <class Item>
void moveStartToFront(BrainBuild& build, std::vector<Item>& items, std::string_view kind,
                      const Written& start) {
    if (const uint32_t index = build.find(items, kind, start); index != kNone)
        std::rotate(items.begin(), items.begin() + index, items.begin() + index + 1);
}

ByteVector buildBrain(BrainSource& source, const std::string& file, Diagnostics& diagnostics) {
    if (!source.isWhole) diagnostics.stopIfErrors();
    // A brain of rules or animation alone leaves the acting to a script.
    if (source.plans.empty())
        source.plans.push_back({.name = {"script"}, .states = {{{"script"}, Activity::Script}}});
    BrainBuild build{{}, source, StringTable({file}), diagnostics};
    moveStartToFront(build, source.plans, "plan", source.start);
    for (SourcePlan& plan : source.plans) moveStartToFront(build, plan.states, "state", plan.start);
    if (source.animation) moveStartToFront(build, source.animation->states, "state", source.animation->start);
    buildRules(build);
    buildMachines(build);
    diagnostics.sortByPlace();
    diagnostics.stopIfErrors();
    ChunkWriter writer(FileKind::Brain);
    build.forEachChunk([&](auto id, const auto& records) { writer.add(id, records); });
    writer.add(kStringChunk, build.names.letters());
    return writer.finish();
}

} // namespace

ByteVector convertBrain(const std::string& path, Conversion& conversion) {
    BrainSource source;
    readBrainFile(path, source, conversion);
    return buildBrain(source, path, conversion.diagnostics);
}

ByteVector convertRole(size_t role) {
    BrainSource source;
    Conversion conversion;
    readRole(role, source, conversion);
    return buildBrain(source, std::string(kRoleNames[role]), conversion.diagnostics);
}

} // namespace kiln
