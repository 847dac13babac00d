#include "tools/levelconv/source/prefab_links.h"

#include "tools/common/text.h"
#include "tools/levelconv/source/scene_prefab.h"

namespace kiln {
namespace {

constexpr size_t kMostParts = 4'000'000;
constexpr size_t kDeepestPrefab = 32;

class PrefabLinker {
public:
    PrefabLinker(LevelSource& level, AssetCollector& assets, Diagnostics& diagnostics)
        : level_(level), assets_(assets), diagnostics_(diagnostics) {}

    PrefabUse run() {
        std::vector<SourcePrefab*> written;
        for (SourcePrefab& prefab : level_.prefabs) {
            const auto [entry, isNew] = byName_.try_emplace(prefab.root.id, &prefab);
            if (isNew) written.push_back(&prefab);
            if (isNew) continue;
            prefab.root.line.error(diagnostics_, "there is a prefab '{}' already, at {}; rename one",
                                   prefab.root.id, entry->second->root.line.seenFrom(prefab.root.line));
        }
        Size total = linkContent(level_.content);
        PrefabUse use{total.entities};
        for (SourcePrefab* prefab : written) {
            if (sizes_.contains(prefab)) continue;
            grow(total, linkPrefab(*prefab), prefab->root.line);
            use.unused.push_back(prefab);
        }
        for (const auto& [name, prefab] : byName_) {
            if (!prefab->isSpawnable) continue;
            grow(total, sizes_[prefab], prefab->root.line);
            if (sizes_[prefab].points == 0) use.spawnable.push_back(prefab);
            if (sizes_[prefab].points == 0) continue;
            prefab->root.line.error(
                diagnostics_, "'{}' holds a path, so it cannot be spawnable; move the path to the level",
                name);
        }
        return use;
    }

private:
    struct Size {
        size_t entities = 0;
        size_t points = 0;
        size_t depth = 0;
    };

    static void grow(Size& size, const Size& more, const SourceLine& line) {
        size = {size.entities + more.entities, size.points + more.points, std::max(size.depth, more.depth)};
        if (std::max(size.entities, size.points) <= kMostParts) return;
        throw InputError(
            line.place(),
            "with prefabs expanded, this passes 4 million entities or path points; split the level");
    }

    Size linkContent(SourceContent& content) {
        Size size;
        for (SourceEntity& entity : content.entities) grow(size, linkEntity(entity), entity.line);
        for (const SourcePath& path : content.paths) grow(size, {0, path.points.size() + 1}, path.line);
        return size;
    }

    Size linkPrefab(SourcePrefab& prefab) {
        if (const auto known = sizes_.find(&prefab); known != sizes_.end()) return known->second;
        chain_.push_back(&prefab);
        Size size = linkEntity(prefab.root);
        grow(size, linkContent(prefab.content), prefab.root.line);
        chain_.pop_back();
        ++size.depth;
        return sizes_[&prefab] = size;
    }

    Size linkEntity(SourceEntity& entity) {
        SourcePrefab* prefab = entity.sceneFile.empty() ? findPrefab(entity) : loadScene(entity);
        if (prefab == nullptr) return {1};
        if (const auto start = std::ranges::find(chain_, prefab); start != chain_.end()) {
            std::string circle;
            for (const SourcePrefab* link : std::span(start, chain_.end()))
                circle += fmt::format("{} -> ", link->root.id);
            entity.line.error(diagnostics_, "prefabs form a cycle, {}{}; remove one of these uses", circle,
                              prefab->root.id);
            return {1};
        }
        const Size size = chain_.size() > kDeepestPrefab ? Size{.depth = chain_.size()} : linkPrefab(*prefab);
        if (size.depth > kDeepestPrefab)
            throw InputError(entity.line.place(), "prefabs nest over 32 deep here; flatten them");
        entity.prefab = prefab;
        return size;
    }

    SourcePrefab* findPrefab(const SourceEntity& entity) {
        if (entity.prefabName.empty()) return nullptr;
        if (const auto found = byName_.find(entity.prefabName); found != byName_.end()) return found->second;
        if (!level_.isWhole) return nullptr;
        std::vector<std::string> names;
        for (auto at = byName_.begin(); at != byName_.end() && !diagnostics_.flooded(); ++at)
            names.emplace_back(at->first);
        entity.line.error(
            diagnostics_, "there is no prefab '{}'; {}", entity.prefabName,
            names.empty() ? "define it, or <include> its file" : suggest(entity.prefabName, names));
        return nullptr;
    }

    SourcePrefab* loadScene(const SourceEntity& entity) {
        const std::optional<std::string> name = assets_.locate(entity.sceneFile, entity.line.place());
        if (!name) return nullptr;
        SourcePrefab*& scene = scenes_[*name];
        if (scene != nullptr) return scene;
        const Bytes baked = assets_.bytes(assets_.add(FileKind::Model, *name, entity.line.place(), false));
        if (baked.empty()) return nullptr;
        return scene = &level_.prefabs.emplace_back(makeScenePrefab(*ModelView::open(*ChunkFile::open(baked)),
                                                                    assets_.baker().pathOf(*name),
                                                                    level_.files, diagnostics_));
    }

    LevelSource& level_;
    AssetCollector& assets_;
    Diagnostics& diagnostics_;
    std::map<std::string_view, SourcePrefab*> byName_;
    std::map<std::string, SourcePrefab*> scenes_;
    std::map<const SourcePrefab*, Size> sizes_;
    std::vector<const SourcePrefab*> chain_;
};

} // namespace

PrefabUse linkPrefabs(LevelSource& level, AssetCollector& assets, Diagnostics& diagnostics) {
    return PrefabLinker(level, assets, diagnostics).run();
}

} // namespace kiln
