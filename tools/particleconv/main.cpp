#include "runtime/particles/effect_player.h"
#include "tools/common/plain_converter.h"
#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/particleconv/convert_effect.h"

namespace kiln {
namespace {

void summarize(ConverterResult& result) {
    const EffectView effect = *EffectView::open(*ChunkFile::open(result.baked));
    const size_t memory = EffectPlayer(effect).memoryBytes();
    result.facts = {{"bytes", result.baked.size()}, {"instanceBytes", memory}, {"emitters", Json::array()}};
    result.summary =
        fmt::format("{}, {}, and {} for each instance\n", counted(effect.emitters.size(), "emitter"),
                    formatBytes(result.baked.size()), formatBytes(memory));
    for (const EffectEmitter& emitter : effect.emitters) {
        const bool isStateless = emitter.has(kEmitterStateless);
        result.facts["emitters"].push_back({{"name", effect.text(emitter.name)},
                                            {"capacity", emitter.capacity},
                                            {"stateless", isStateless}});
        result.summary +=
            fmt::format("  {}: up to {}, {}\n", onOneLine(effect.text(emitter.name)),
                        counted(emitter.capacity, "particle"), isStateless ? "stateless" : "simulated");
    }
}

ConverterResult convert(const std::string& input, Conversion& conversion) {
    EmbeddingBaker baker = makeEmbeddingBaker(input, conversion);
    ConverterResult result{convertEffect(conversion.files.read(input).bytes(), input, baker, conversion)};
    summarize(result);
    return result;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    CLI::App app("Checks a particle effect and bakes it, with its textures and models, into one file.",
                 "particleconv");
    app.footer("Example:\n  particleconv fire.xml -o fire.keffect && kiln-play fire.keffect");
    return runPlainConverter(app, "An effect's XML", argc, argv, convert);
}
