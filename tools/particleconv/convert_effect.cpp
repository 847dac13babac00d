#include "tools/particleconv/convert_effect.h"

#include <effect_classes.h>

#include "tools/attribconv/class_reader.h"
#include "tools/common/text.h"
#include "tools/particleconv/effect_build.h"

namespace kiln {
namespace {

ClassSet readEffectClasses() {
    static const Origin origin{"effect_classes.xml"};
    static const XmlDocument document(asBytes(kEffectClasses), origin.file);
    SourceFiles files;
    Conversion conversion;
    ClassReader reader(files, conversion);
    reader.readRoot(document.root(), origin);
    ClassSet classes = reader.finish();
    if (!classes.isWhole) throw std::logic_error(conversion.diagnostics.all()[0].toString());
    return classes;
}

EffectInfo buildInfo(const EffectSource& source) {
    const auto leavesWake = [](const EmitterSource& emitter) { return emitter.number("perMetre") > 0; };
    const PreviewPath usual =
        std::ranges::any_of(source.emitters, leavesWake) ? PreviewPath::Circle : PreviewPath::Still;
    return {.duration = source.number("duration"),
            .prewarm = source.number("prewarm"),
            .flags = source.flag("loop") ? kEffectLoops : 0U,
            .preview = source.is("preview", "auto")
                           ? usual
                           : source.choice<PreviewPath>("preview", kPreviewPathNames)};
}

void stopIfAnyErrors(Diagnostics& diagnostics) {
    diagnostics.sortByPlace();
    diagnostics.stopIfErrors();
}

EffectView viewOf(const EffectBuild& build) {
    return {{build.infos, build.emitters, build.series, build.fields, build.spawns, build.tables,
             build.triangles}};
}

} // namespace

const ClassSet& effectClasses() {
    static const ClassSet classes = readEffectClasses();
    return classes;
}

ByteVector convertEffect(Bytes content, const std::string& path, AssetBaker& baker, Conversion& conversion) {
    Diagnostics& diagnostics = conversion.diagnostics;
    const XmlDocument document(content, path);
    const Origin origin{path};
    StringTable names({path});
    AssetCollector assets(baker, names, conversion);
    RecordWriter records(effectClasses(), names, assets, diagnostics);
    const EffectSource source = readEffectSource(document.root("effect"), origin, records, diagnostics);
    if (source.emitters.empty()) {
        diagnostics.add(Severity::Warning, source.place(),
                        R"(the effect has no emitters; add <emitter name="..."/>)");
    }

    EffectBuild build{{.infos = {buildInfo(source)}}, source, names, assets, diagnostics};
    for (const EmitterSource& emitter : source.emitters) addEmitter(build, emitter);
    addEmission(build);
    ChunkWriter writer(FileKind::Effect);
    assets.writeTo(writer);
    stopIfAnyErrors(diagnostics);
    sizePools(build);
    stopIfAnyErrors(diagnostics);
    build.infos[0].bounds = measureFraming(viewOf(build));
    build.forEachChunk([&](auto id, const auto& chunk) { writer.add(id, chunk); });
    writer.add(kStringChunk, names.letters());
    return writer.finish();
}

} // namespace kiln
