#include "formats/brain.h"
#include "formats/input_view.h"
#include "runtime/ai/air_space.h"
#include "tools/brainconv/convert_brain.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/entity_values.h"
#include "tools/levelconv/builder/nav_marks.h"

namespace kiln {
namespace {

template <class Record, class View>
void requireNamed(const EntityValues& agent, Diagnostics& diagnostics, std::string_view lack,
                  std::string_view name, std::span<const Record> records, const View& view) {
    if (findByName(records, name) != kNone) return;
    std::vector<std::string> names;
    for (const Record& record : records) names.emplace_back(view(record.name));
    agent.line.error(diagnostics, "{} '{}'; {}", lack, name, names.empty() ? "add it" : suggest(name, names));
}

void checkActions(LevelBuild& build, const EntityValues& agent, const BrainView& brain) {
    if (build.infos[0].settingsType == kNone) return;
    const uint32_t asset =
        build.table.records.values()[build.infos[0].settings + build.offsetOf("LevelSettings", "input")];
    if (asset != kNone && build.table.assets.bytes(asset).empty()) return;
    const InputView input = asset != kNone
                                ? *InputView::open(*ChunkFile::open(build.table.assets.bytes(asset)))
                                : InputView::standard();
    for (const BrainState& state : brain.states) {
        const std::string names = fmt::format("{} {}", brain.text(state.press), brain.text(state.hold));
        for (const std::string_view name : splitWords(names))
            requireNamed(agent, build.diagnostics, "the level's input file lacks its brain's action", name,
                         input.actions, [&](const Name& own) { return input.text(own); });
    }
}

void checkBrainFits(LevelBuild& build, const EntityValues& agent, const BrainView& brain) {
    checkActions(build, agent, brain);
    for (const std::string tables = agent.text("tables"); const std::string_view name : splitWords(tables))
        requireNamed(agent, build.diagnostics, "its brain has no table", name, brain.tables,
                     [&](const Name& own) { return brain.text(own); });
    for (const BrainVariable& variable : brain.variables) {
        const SourceField* field =
            variable.kind == VariableKind::Attribute ? agent.field(brain.text(variable.name)) : nullptr;
        const bool isUsable = field != nullptr && field->type <= FieldType::Angle && !field->isList &&
                              field->name == brain.text(variable.name);
        if (!isUsable && (field != nullptr || variable.required))
            agent.line.error(build.diagnostics,
                             "its brain reads the attribute '{}'; give its class a number or bool field of "
                             "exactly that name",
                             brain.text(variable.name));
    }
    const auto asset = agent.get<uint32_t>("model");
    const ModelView* model = asset != kNone ? build.models.model(asset) : nullptr;
    for (const BrainState& state : brain.states) {
        if (model == nullptr || (state.flags & kStateOptional)) continue;
        for (const BrainClip& clip : slice(brain.clips, state.clips))
            requireNamed(agent, build.diagnostics, "its model lacks its brain's clip", brain.text(clip.name),
                         model->clips, [&](const Name& own) { return model->text(own); });
    }
}

void checkAgent(LevelBuild& build, const EntityValues& agent) {
    const auto nameOf = [&](const Name& name) { return build.expansion.nameOf(name); };
    if (const std::string walker = agent.text("walker"); !walker.empty() && walker != "none")
        requireNamed(agent, build.diagnostics, "<navigation> has no walker", walker,
                     std::span<const Walker>(build.walkers), nameOf);
    if (agent.get<uint32_t>("leader", kNone) == agent.index)
        agent.line.error(build.diagnostics, "'{}' is its own leader; name another, or none", agent.id());
    const auto path = agent.get<uint32_t>("path");
    if (path != kNone && build.paths[path].kind != PathKind::Timed && build.paths[path].walker == kNone &&
        !build.walkers.empty() && agent.field("flies") != nullptr && !agent.get<uint32_t>("flies") &&
        agent.text("walker").empty())
        agent.line.report(
            build.diagnostics, Severity::Warning,
            "'{}' has a flyer's patrol but cannot fly; set its flies, or give the path a walker", agent.id());
    const auto asset = agent.get<uint32_t>("brain", kNone);
    const Bytes baked = asset != kNone ? build.table.assets.bytes(asset) : Bytes();
    if (!baked.empty()) checkBrainFits(build, agent, *BrainView::open(*ChunkFile::open(baked)));
}

} // namespace

void prepareAgents(LevelBuild& build) {
    const auto hasMind = [&](uint32_t type) {
        const std::vector<SourceField>& fields = build.source.classes.types[type].fields;
        const SourceField* brain = findDescribed(fields, "brain");
        return brain != nullptr && brain->type == FieldType::Asset &&
               brain->detail == uint32_t(FileKind::Brain) && findDescribed(fields, "thinkEvery") != nullptr;
    };
    bool hasAgents = false;
    forEachEntityValues(build, hasMind, true, [&](const EntityValues& agent) {
        hasAgents = true;
        checkAgent(build, agent);
    });
    // Where there are ways, a script may hand any character to the AI.
    hasAgents |= !build.walkers.empty() || !build.airCells.empty();
    for (size_t role = 0; role < std::size(kRoleNames) && hasAgents; ++role) {
        const ByteVector baked = convertRole(role);
        build.roles.push_back(
            {uint32_t(appendAligned(build.roleBytes, baked, kChunkAlignment)), uint32_t(baked.size())});
    }
}

uint64_t navigationMemory(const LevelBuild& build) {
    const LevelChunks<RecordSpan> level = viewNavigation(build);
    uint64_t bytes = AirSpace::memoryNeeded(level);
    for (uint32_t walker = 0; walker < build.walkers.size(); ++walker)
        bytes += NavMesh::memoryNeeded(level, walker);
    // A pool rounds each block up.
    return bytes * 2;
}

} // namespace kiln
