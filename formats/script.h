#pragma once

#include "formats/asset_table.h"

namespace kiln {

/// What one `require` in a script leads to.
struct ScriptModule {
    Name name; ///< As written.
    uint32_t asset = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(ScriptModule, 24, name, 0, asset, 16, reserved, 20);

constexpr ChunkId<char> kScriptCodeChunk{fourCc("LUAC")};
constexpr ChunkId<ScriptModule> kScriptModuleChunk{fourCc("LMOD")};

/// A compiled script, read in place.
struct ScriptView {
    static Result<ScriptView> open(const ChunkFile& file);

    std::span<const char> strings;
    std::span<const char> code; ///< Lua 5.4 bytecode, with its line numbers. Nothing can verify it.
    std::span<const ScriptModule> modules;
    std::span<const AssetEntry> assets;
    Bytes assetBytes;
};

} // namespace kiln
