#include "tools/uiconv/convert_ui.h"

#include "tools/uiconv/ui_build.h"

namespace kiln {

ByteVector convertUi(const std::string& path, AssetBaker& baker, Conversion& conversion) {
    const UiSource source = readUiSource(path, conversion);
    StringTable names({path});
    UiBuild build{{}, source, conversion, names, AssetCollector(baker, names, conversion)};
    build.infos.push_back({names.add(source.focusSound), names.add(source.pressSound)});
    buildStrings(build);
    checkStyles(build);
    buildScreens(build);
    buildFonts(build);
    conversion.diagnostics.sortByPlace();
    conversion.diagnostics.stopIfErrors();
    ChunkWriter writer(FileKind::Ui);
    build.forEachChunk([&](auto id, const auto& array) { writer.add(id, array); });
    build.images.writeTo(writer);
    writer.add(kStringChunk, names.letters());
    return writer.finish();
}

} // namespace kiln
