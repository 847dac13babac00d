#include "formats/script.h"

#include "formats/verifier.h"

namespace kiln {

Result<ScriptView> ScriptView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Script);
    const ScriptView view{reader.read(kStringChunk), reader.read(kScriptCodeChunk),
                          reader.read(kScriptModuleChunk), reader.read(kAssetChunk),
                          reader.read(kAssetDataChunk)};
    if (!reader.status()) return reader.status().error();
    return view.code.empty() ? damagedFile("the script has no code") : Result(view);
}

Status verifyScript(const ChunkFile& file) {
    const Result<ScriptView> script = ScriptView::open(file);
    if (!script) return script.error();
    Verifier verifier({script->strings.data(), script->strings.size()});
    verifier.assets(script->assets, script->assetBytes);
    verifier.each("module", script->modules, [&](const ScriptModule& module) {
        verifier.require(module.asset < script->assets.size(), "its script is missing");
    });
    return verifier.status();
}

} // namespace kiln
