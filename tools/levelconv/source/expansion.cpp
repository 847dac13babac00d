#include "tools/levelconv/source/expansion.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr uint32_t kPathBit = 1U << 30;

} // namespace

Expansion::Expansion(ClassTable& table, Diagnostics& diagnostics)
    : table_(table),
      classes_(table.records.classes()),
      diagnostics_(diagnostics),
      entityClass_(classes_.findType("Entity")),
      alwaysOn_(*findDescribed(classes_.types[entityClass_].fields, "alwaysOn")) {}

void Expansion::addLevel(const SourceContent& content, size_t entityCount) {
    instances.reserve(entityCount);
    layers_.reserve(entityCount);
    ids_.reserve(entityCount);
    addContent(content, kNone);
    linkParents(0);
}

Range Expansion::addSpawnable(const SourcePrefab& prefab) {
    const auto first = uint32_t(instances.size());
    // No id in a level starts with a slash.
    const std::string& id = spawnableIds_.emplace_back(fmt::format("/{}", prefab.root.id));
    addEntity(loneUses_.emplace_back(SourceEntity{.id = id, .prefab = &prefab, .line = prefab.root.line}),
              kNone);
    linkParents(first);
    const Range parts{first, uint32_t(instances.size()) - first};
    for (Instance& part : slice(std::span(instances), parts).subspan(1)) {
        if (part.parent >= first && part.parent != kNone) continue;
        part.source->line.error(
            diagnostics_, "its parent is outside the spawnable prefab '{}'; name one inside", prefab.root.id);
        part.parent = first;
    }
    return parts;
}

void Expansion::addAlone(const SourcePrefab& prefab) {
    isAlone_ = true;
    addEntity(loneUses_.emplace_back(
                  SourceEntity{.id = prefab.root.id, .prefab = &prefab, .line = prefab.root.line}),
              kNone);
}

void Expansion::addContent(const SourceContent& content, uint32_t scope) {
    for (const SourceEntity& entity : content.entities) addEntity(entity, scope);
    for (const SourcePath& source : content.paths) {
        if (const auto name = claimId(source.id, scope, uint32_t(paths.size()) | kPathBit, source.line))
            paths.push_back({*name, &source, scope});
    }
}

std::optional<Name> Expansion::claimId(std::string_view id, uint32_t scope, uint32_t value,
                                       const SourceLine& line) {
    if (scope != kNone) idBuffer_.assign(nameOf(instances[scope].name)).append("/").append(id);
    const Name name = table_.names.add(scope != kNone ? idBuffer_ : id);
    const uint32_t owner = ids_.insert(name.hash, value);
    if (owner == value) return name;
    const SourceLine& first =
        owner & kPathBit ? paths[owner - kPathBit].source->line : instances[owner].source->line;
    line.error(diagnostics_, "duplicate id '{}', which {} has too; give each its own", id,
               first.seenFrom(line));
    return std::nullopt;
}

void Expansion::addEntity(const SourceEntity& source, uint32_t scope) {
    const auto instance = uint32_t(instances.size());
    const std::optional<Name> name = claimId(source.id, scope, instance, source.line);
    if (!name && source.prefab != nullptr) return;
    // A duplicate's values are still worth checking.
    instances.push_back({.name = name ? *name : table_.names.add(source.id),
                         .source = &source,
                         .scope = scope,
                         .parent = scope});
    describe(instance, source, scope);
}

/// `source` is the entity itself, or the root of its prefab. `scope` is where that was written.
void Expansion::describe(uint32_t instance, const SourceEntity& source, uint32_t scope) {
    if (source.prefab != nullptr) {
        describe(instance, source.prefab->root, instance);
        addContent(source.prefab->content, instance);
        instances[instance].isScene |= source.prefab->isScene;
    } else if (source.prefabName.empty() && source.sceneFile.empty() &&
               (!source.className.empty() || scope == instance)) {
        instances[instance].type =
            findClass(source.className.empty() ? "Group" : source.className, entityClass_, source.line);
    }
    change(instance, source.placing, source.settings, source.line, scope);
    for (const SourceOverride& override : source.overrides) {
        const uint32_t target = findInside(override.target, instance);
        if (target < kPathBit) {
            change(target, override.placing, override.settings, override.line, scope);
        } else if (source.prefab != nullptr) {
            override.line.error(diagnostics_, "'{}' has no entity '{}'; {}", source.prefab->root.id,
                                override.target, suggestId(override.target, instance, false, false));
        } else if (instances[instance].type != kNone) {
            override.line.error(diagnostics_,
                                "<override> changes a part of a prefab, and this has none; use <set>");
        }
    }
}

void Expansion::change(uint32_t index, const Placing& placing, std::span<const Setting> settings,
                       const SourceLine& line, uint32_t scope) {
    Instance& instance = instances[index];
    instance.placing.overrideWith(placing);
    if (placing.position || scope == instance.scope) instance.placedAt = line;
    if (settings.empty()) return;
    (instance.lastLayer == kNone ? instance.firstLayer : layers_[instance.lastLayer].next) =
        uint32_t(layers_.size());
    instance.lastLayer = uint32_t(layers_.size());
    layers_.push_back({settings, scope});
}

uint32_t Expansion::findClass(std::string_view name, uint32_t root, const SourceLine& line) {
    const auto [entry, isNew] = classesAsWritten_.try_emplace(name);
    if (isNew) entry->second = classes_.findType(name);
    const uint32_t type = entry->second;
    if (type == kNone || !classes_.isA(type, root)) {
        if (!classes_.isWhole) return kNone;
        std::vector<std::string> names;
        for (uint32_t other = 0; other < classes_.types.size() && !diagnostics_.flooded(); ++other) {
            if (classes_.isA(other, root) && !classes_.types[other].isAbstract)
                names.push_back(classes_.types[other].name);
        }
        line.error(diagnostics_, "there is no class '{}' that derives from {}; {}", name,
                   classes_.types[root].name, names.empty() ? "check its name" : suggest(name, names));
        return kNone;
    }
    const SourceType& found = classes_.types[type];
    if (found.isAbstract)
        line.error(diagnostics_, "class {} is abstract; use one that derives from it", found.name);
    if (!equalsIgnoringCase(found.name, name))
        table_.records.renames.push_back({line, "class", std::string(name), found.name});
    return type;
}

void Expansion::linkParents(size_t firstInstance) {
    for (Instance& instance : std::span(instances).subspan(firstInstance)) {
        const SourceEntity& source = *instance.source;
        if (!source.parent.empty())
            instance.parent = findWanted(source.parent, instance.scope, false, source.line);
    }
}

uint32_t Expansion::findInside(std::string_view id, uint32_t scope) const {
    if (id == ".") return scope;
    if (id.starts_with('/')) return kNone;
    return ids_.find(scope == kNone ? hashName(id) : hashName(id, hashName("/", instances[scope].name.hash)));
}

uint32_t Expansion::findOutward(std::string_view id, uint32_t scope) const {
    const uint32_t found = findInside(id, scope);
    return found != kNone || scope == kNone ? found : findOutward(id, instances[scope].scope);
}

uint32_t Expansion::findWanted(std::string_view id, uint32_t scope, bool wantsPath, const SourceLine& line) {
    const uint32_t found = findOutward(id, scope);
    if (found != kNone && (found >= kPathBit) == wantsPath) return found & ~kPathBit;
    if (found != kNone) {
        line.error(diagnostics_, "'{}' is {}; name {}", id, wantsPath ? "an entity" : "a path",
                   wantsPath ? "a path" : "an entity");
        return kNone;
    }
    // What an unlinked prefab would have held is unknown.
    const uint32_t holder = findOutward(id.substr(0, id.find('/')), scope);
    if (isAlone_ || (holder < kPathBit && instances[holder].type == kNone)) return kNone;
    line.error(diagnostics_, "there is no {} '{}'; {}", wantsPath ? "path" : "entity", id,
               suggestId(id, scope, wantsPath, true));
    return kNone;
}

std::string Expansion::suggestId(std::string_view id, uint32_t scope, bool wantsPath, bool outward) {
    constexpr size_t kMostCompared = 2'000'000;
    namesCompared_ += instances.size() + paths.size();
    if (namesCompared_ > kMostCompared) return "check its spelling";
    std::vector<std::string> names;
    for (;; scope = instances[scope].scope) {
        const std::string prefix = scope == kNone ? "" : fmt::format("{}/", nameOf(instances[scope].name));
        for (size_t index = 0; index < (wantsPath ? paths.size() : instances.size()); ++index) {
            const std::string_view name = nameOf(wantsPath ? paths[index].name : instances[index].name);
            if (name.starts_with(prefix)) names.emplace_back(name.substr(prefix.size()));
        }
        if (scope == kNone || !outward) return suggest(id, names);
    }
}

uint32_t Expansion::entity(std::string_view id, const SourceField& field, const SourceLine& line) {
    const uint32_t found = findWanted(id, currentScope_, false, line);
    if (found == kNone) return kNone;
    const uint32_t type = instances[found].type;
    if (type != kNone && field.detail != kNone && !classes_.isA(type, field.detail)) {
        line.error(diagnostics_, "'{}' is of class {}, and {} takes class {}; name one of those", id,
                   classes_.types[type].name, field.name, classes_.types[field.detail].name);
    }
    return currentIndices_.empty() ? found : currentIndices_[found];
}

uint32_t Expansion::path(std::string_view id, const SourceLine& line) {
    return findWanted(id, currentScope_, true, line);
}

bool Expansion::isAlwaysOn(const Instance& instance) const {
    bool alwaysOn = instance.type == kNone || table_.records.defaults(instance.type)[alwaysOn_.offset] != 0;
    for (uint32_t layer = instance.firstLayer; layer != kNone; layer = layers_[layer].next) {
        for (const Setting& setting : layers_[layer].settings) {
            if (equalsIgnoringCase(setting.field, alwaysOn_.name))
                alwaysOn = parseBool(trim(setting.value.value_or(""))).value_or(alwaysOn);
        }
    }
    return alwaysOn;
}

void Expansion::writeRecord(const Instance& instance, std::span<const uint32_t> indices,
                            RecordWriter::Words& record) {
    record = table_.records.defaults(instance.type != kNone ? instance.type : entityClass_);
    currentIndices_ = indices;
    for (uint32_t layer = instance.firstLayer; layer != kNone && instance.type != kNone;
         layer = layers_[layer].next) {
        currentScope_ = layers_[layer].scope;
        table_.records.apply(instance.type, record, layers_[layer].settings, this);
    }
}

uint32_t Expansion::writeSettings(const SourceEntity& settings, std::span<const uint32_t> indices,
                                  RecordWriter::Words& record) {
    constexpr std::string_view kRoot = "LevelSettings";
    const uint32_t type = findClass(settings.className.empty() ? kRoot : settings.className,
                                    classes_.findType(kRoot), settings.line);
    if (type == kNone) return kNone;
    record = table_.records.defaults(type);
    currentIndices_ = indices;
    currentScope_ = kNone;
    table_.records.apply(type, record, settings.settings, this);
    return type;
}

void checkUnusedPrefabs(const LevelSource& level, std::span<const SourcePrefab* const> prefabs,
                        AssetBaker& baker, Conversion& conversion) {
    if (prefabs.empty()) return;
    ClassTable scratch(level.classes, baker, conversion, level.line.place());
    Expansion expansion(scratch, conversion.diagnostics);
    for (const SourcePrefab* prefab : prefabs) expansion.addAlone(*prefab);
    RecordWriter::Words record;
    for (const Instance& instance : expansion.instances) expansion.writeRecord(instance, {}, record);
}

} // namespace kiln
