#pragma once

#include "formats/level_view.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"

namespace kiln::bench {

/// <level>`content`</level>, baked among the folder's files.
struct BenchLevel {
    BenchLevel(const test::ScratchFolder& folder, const std::string& content) {
        const std::string path = folder.write("level.xml", "<level>" + content + "</level>");
        Conversion conversion;
        EmbeddingBaker baker = makeEmbeddingBaker(path, conversion);
        bytes = convertLevel(path, baker, conversion);
        view = *LevelView::open(*ChunkFile::open(bytes));
    }

    ByteVector bytes;
    LevelView view;
};

} // namespace kiln::bench
