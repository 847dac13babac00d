#include "tools/levelconv/source/level_walk.h"

#include "tools/levelconv/source/prefab_links.h"

namespace kiln {

std::vector<Rename> walkLevel(LevelSource& level, AssetBaker& baker, Conversion& conversion,
                              const LevelListener& listener) {
    ClassTable table(level.classes, baker, conversion, level.line.place());
    const PrefabUse use = linkPrefabs(level, table.assets, conversion.diagnostics);
    table.records.onValue = listener.onValue;
    RecordWriter::Words record;
    const auto writeRecords = [&](Expansion& expansion) {
        for (const Instance& instance : expansion.instances) {
            if (listener.onEntity)
                listener.onEntity(expansion.nameOf(instance.name), instance.type, instance.source->line);
            expansion.writeRecord(instance, {}, record);
        }
    };
    Expansion used(table, conversion.diagnostics);
    used.addLevel(level.content, use.entityCount);
    writeRecords(used);
    if (listener.onEntity)
        listener.onEntity("settings", level.classes.findType(level.settings.className), level.settings.line);
    used.writeSettings(level.settings, {}, record);

    Expansion unused(table, conversion.diagnostics);
    for (const SourcePrefab* prefab : use.unused) unused.addAlone(*prefab);
    writeRecords(unused);
    return std::move(table.records.renames);
}

} // namespace kiln
