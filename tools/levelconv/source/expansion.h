#pragma once

#include "tools/attribconv/class_table.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// An entity of the level, or of one use of a prefab.
struct Instance {
    Name name;
    const SourceEntity* source = nullptr;
    uint32_t type = kNone;  ///< kNone after an error.
    uint32_t scope = kNone; ///< The instance whose prefab it came from.
    uint32_t parent = kNone;
    uint32_t firstLayer = kNone;
    uint32_t lastLayer = kNone;
    bool isScene = false;
    Placing placing;
    SourceLine placedAt; ///< The last line that says where it is.
};

struct PathInstance {
    Name name;
    const SourcePath* source = nullptr;
    uint32_t scope = kNone;
};

/// Unfolds prefabs into single entities, and finds what their ids refer to.
class Expansion : References {
public:
    Expansion(ClassTable& table, Diagnostics& diagnostics);

    /// `entityCount` is a hint.
    void addLevel(const SourceContent& content, size_t entityCount);
    /// Adds the parts of a prefab that a game can spawn, after the level's entities. Returns where they are.
    Range addSpawnable(const SourcePrefab& prefab);
    /// For checking a prefab that the level does not use. It may name things that another level has.
    void addAlone(const SourcePrefab& prefab);

    /// The value of the one field that is needed before entities have their indices.
    bool isAlwaysOn(const Instance& instance) const;

    /// `indices` gives each instance's index in the baked level; if empty, they are left in order.
    void writeRecord(const Instance& instance, std::span<const uint32_t> indices,
                     RecordWriter::Words& record);
    /// Returns the class, or kNone after an error.
    uint32_t writeSettings(const SourceEntity& settings, std::span<const uint32_t> indices,
                           RecordWriter::Words& record);

    std::string_view nameOf(const Name& name) const {
        return {table_.names.letters().data() + name.text.first, name.text.count};
    }

    std::vector<Instance> instances;
    std::vector<PathInstance> paths;

private:
    /// Settings in the order that they apply, each with the scope that their ids count from.
    struct Layer {
        std::span<const Setting> settings;
        uint32_t scope;
        uint32_t next = kNone;
    };

    void addContent(const SourceContent& content, uint32_t scope);
    void addEntity(const SourceEntity& source, uint32_t scope);
    void describe(uint32_t instance, const SourceEntity& source, uint32_t scope);
    void change(uint32_t index, const Placing& placing, std::span<const Setting> settings,
                const SourceLine& line, uint32_t scope);
    std::optional<Name> claimId(std::string_view id, uint32_t scope, uint32_t value, const SourceLine& line);
    uint32_t findClass(std::string_view name, uint32_t root, const SourceLine& line);
    void linkParents(size_t firstInstance);

    /// An instance, a path plus kPathBit, or kNone.
    uint32_t findInside(std::string_view id, uint32_t scope) const;
    uint32_t findOutward(std::string_view id, uint32_t scope) const;
    uint32_t findWanted(std::string_view id, uint32_t scope, bool wantsPath, const SourceLine& line);
    std::string suggestId(std::string_view id, uint32_t scope, bool wantsPath, bool outward);

    uint32_t entity(std::string_view id, const SourceField& field, const SourceLine& line) override;
    uint32_t path(std::string_view id, const SourceLine& line) override;

    ClassTable& table_;
    const ClassSet& classes_;
    Diagnostics& diagnostics_;
    uint32_t entityClass_;
    const SourceField& alwaysOn_;
    std::vector<Layer> layers_;
    HashIndex ids_;
    std::deque<SourceEntity> loneUses_;
    std::deque<std::string> spawnableIds_;
    bool isAlone_ = false;
    std::unordered_map<std::string_view, uint32_t> classesAsWritten_;
    std::string idBuffer_;
    size_t namesCompared_ = 0;
    uint32_t currentScope_ = kNone;
    std::span<const uint32_t> currentIndices_;
};

/// Checks prefabs that the level does not use, leaving no trace in its tables.
void checkUnusedPrefabs(const LevelSource& level, std::span<const SourcePrefab* const> prefabs,
                        AssetBaker& baker, Conversion& conversion);

} // namespace kiln
