#include "tools/levelconv/builder/game_checks.h"

#include "formats/sound_view.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/level_build.h"

namespace kiln {

GameChecks::GameChecks(LevelBuild& build)
    : build_(build),
      classes_(build.source.classes),
      body_(classes_.findType("Body")),
      joint_(classes_.findType("Joint")),
      generator_(classes_.findType("Generator")),
      spawnPoint_(classes_.findType("SpawnPoint")),
      atmosphere_(classes_.findType("Atmosphere")),
      texture_(build.offsetOf("Entity", "texture")),
      ambience_(build.offsetOf("Entity", "ambience")),
      socket_(build.offsetOf("Entity", "socket")) {}

std::string_view GameChecks::text(const uint32_t* record, uint32_t offset) const {
    return build_.expansion.nameOf({0, {record[offset], record[offset + 1]}});
}

void GameChecks::checkSettings() {
    if (build_.infos[0].settingsType == kNone) return;
    settings_ = &build_.table.records.values()[build_.infos[0].settings];
    checkCue(text(settings_, build_.offsetOf("LevelSettings", "music")), build_.source.settings.line);
    checkCubeMaps(settings_, "LevelSettings", build_.source.settings.line);
}

void GameChecks::checkCubeMaps(const uint32_t* record, std::string_view type, const SourceLine& line) {
    for (const std::string_view field : {"skyBox", "environmentMap"}) {
        if (isCubeMap(record[build_.offsetOf(type, field)]) == false)
            line.error(build_.diagnostics,
                       R"({} needs a cube map; write <texture cube="true"/> into the image's name plus .xml)",
                       field);
    }
}

std::optional<bool> GameChecks::isCubeMap(uint32_t asset) {
    const Bytes baked = asset != kNone ? build_.table.assets.bytes(asset) : Bytes();
    if (baked.empty()) return std::nullopt;
    return TextureView::open(*ChunkFile::open(baked))->info.faceCount == 6;
}

bool GameChecks::hasBrokenModel(const uint32_t* record) {
    const uint32_t model = record[build_.offsetOf("Entity", "model")];
    return model != kNone && build_.table.assets.bytes(model).empty();
}

void GameChecks::checkEntity(const Entity& entity, const SourceLine& line) {
    const uint32_t* record = &build_.table.records.values()[entity.record];
    checkCue(text(record, ambience_), line);
    if (classes_.isA(entity.type, atmosphere_)) checkCubeMaps(record, "Atmosphere", line);
    if (isCubeMap(record[texture_]) == true)
        line.error(build_.diagnostics, "its texture is a cube map; give it a flat image");
    if (record[socket_ + 1] > 0) checkSocket(entity, text(record, socket_), line);
    if (classes_.isA(entity.type, generator_))
        checkPrefab(text(record, build_.offsetOf("Generator", "prefab")), line);
    if (classes_.isA(entity.type, spawnPoint_)) {
        const std::string_view prefab = text(record, build_.offsetOf("SpawnPoint", "prefab"));
        if (!prefab.empty()) checkPrefab(prefab, line);
    }
    if (classes_.isA(entity.type, body_) && entity.shapes.count == 0 && !hasBrokenModel(record))
        line.error(build_.diagnostics,
                   "a Body needs a shape; give it a model or a collisionSize, and a collision");
    if (classes_.isA(entity.type, joint_)) {
        const uint32_t first = record[build_.offsetOf("Joint", "first")];
        if (first == kNone || first == record[build_.offsetOf("Joint", "second")])
            line.error(build_.diagnostics,
                       "this joint ties nothing; set first to a Body, and second to another or none");
    }
}

void GameChecks::checkPrefab(std::string_view name, const SourceLine& line) const {
    if (findByName(std::span<const Prefab>(build_.prefabs), name) != kNone) return;
    std::vector<std::string> names;
    names.reserve(build_.prefabs.size());
    for (const Prefab& prefab : build_.prefabs) names.emplace_back(build_.expansion.nameOf(prefab.name));
    line.error(build_.diagnostics, R"(there is no prefab '{}' that has spawnable="true"; {})", name,
               names.empty() ? "add that to one" : suggest(name, names));
}

void GameChecks::checkCue(std::string_view name, const SourceLine& line) {
    if (name.empty() || settings_ == nullptr) return;
    const uint32_t* list = settings_ + build_.offsetOf("LevelSettings", "banks");
    std::vector<std::string> names;
    for (const uint32_t asset : std::span(build_.table.records.values()).subspan(list[0], list[1])) {
        const Bytes baked = asset != kNone ? build_.table.assets.bytes(asset) : Bytes();
        if (baked.empty()) return;
        const SoundBankView bank = *SoundBankView::open(*ChunkFile::open(baked));
        if (bank.findCue(hashName(name)) != nullptr) return;
        for (const Cue& cue : bank.cues) names.emplace_back(bank.text(cue.name));
    }
    line.error(build_.diagnostics, "the level's banks have no cue '{}'; {}", name,
               names.empty() ? "list its bank in the settings' banks" : suggest(name, names));
}

void GameChecks::checkSocket(const Entity& entity, std::string_view name, const SourceLine& line) {
    if (entity.parent == kNone) {
        // A spawned entity gets its parent from a script.
        if (entity.flags & kEntityPrefabPart) return;
        return line.error(build_.diagnostics, "it names a socket but has no parent; put it inside one");
    }
    const Entity& parent = build_.entityOrPart(entity.parent);
    const uint32_t* record = &build_.table.records.values()[parent.record];
    if (hasBrokenModel(record)) return;
    const uint32_t asset = record[build_.offsetOf("Entity", "model")];
    const ModelView* model = asset != kNone ? build_.models.model(asset) : nullptr;
    if (model == nullptr || !(parent.flags & kEntityMoves))
        return line.error(build_.diagnostics,
                          "its parent has no sockets; give that a model, and set its moves");
    if (findByName(model->sockets, name) != kNone || findByName(model->nodes, name) != kNone) return;
    std::vector<std::string> names;
    for (const Socket& socket : model->sockets) names.emplace_back(model->text(socket.name));
    for (const Node& node : model->nodes) names.emplace_back(model->text(node.name));
    line.error(build_.diagnostics, "its parent's model has no socket or joint '{}'; {}", name,
               suggest(name, names));
}

} // namespace kiln
