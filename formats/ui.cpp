#include "formats/ui.h"

#include <algorithm>

namespace kiln {

Result<UiView> UiView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Ui);
    UiView ui;
    ui.forEachChunk([&](auto id, auto& array) { array = reader.read(id); });
    ui.strings = reader.read(kStringChunk);
    ui.assets = reader.read(kAssetChunk);
    ui.assetBytes = reader.read(kAssetDataChunk);
    if (!reader.status()) return reader.status().error();
    if (ui.infos.size() != 1 || ui.info().language >= ui.languages.size())
        return damagedFile("its screens have no language");
    return ui;
}

std::optional<std::string_view> UiView::translate(std::string_view name, uint32_t language) const {
    const uint64_t hash = hashName(name);
    for (const uint32_t tried : {language, info().language, 0U}) {
        if (tried >= languages.size()) continue;
        const std::span<const UiString> table = slice(translations, languages[tried].strings);
        const auto found =
            std::ranges::lower_bound(table, hash, {}, [](const UiString& entry) { return entry.name.hash; });
        if (found != table.end() && found->name.hash == hash) return text(found->text);
    }
    return std::nullopt;
}

} // namespace kiln
