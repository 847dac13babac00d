#pragma once

#include "tools/levelconv/source/expansion.h"

namespace kiln {

struct LevelBuild;

/// Finds, while baking, what a running game would trip over.
class GameChecks {
public:
    explicit GameChecks(LevelBuild& build);

    /// The settings must be in the level's info. Call it first.
    void checkSettings();
    /// Its parent must have been built.
    void checkEntity(const Entity& entity, const SourceLine& line);

private:
    std::string_view text(const uint32_t* record, uint32_t offset) const;
    void checkPrefab(std::string_view name, const SourceLine& line) const;
    void checkCue(std::string_view name, const SourceLine& line);
    void checkCubeMaps(const uint32_t* record, std::string_view type, const SourceLine& line);
    /// Nothing if there is no texture, or it did not bake.
    std::optional<bool> isCubeMap(uint32_t asset);
    bool hasBrokenModel(const uint32_t* record);
    void checkSocket(const Entity& entity, std::string_view name, const SourceLine& line);

    LevelBuild& build_;
    const ClassSet& classes_;
    const uint32_t* settings_ = nullptr;
    uint32_t body_, joint_, generator_, spawnPoint_, atmosphere_, texture_, ambience_, socket_;
};

} // namespace kiln
