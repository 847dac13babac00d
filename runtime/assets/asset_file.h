#pragma once

#include "formats/level_view.h"
#include "formats/model_view.h"
#include "runtime/core/mapped_file.h"

namespace kiln {

/// A baked file on disk. Views taken from it last as long as it does, and survive moving it.
class AssetFile {
public:
    /// Maps the file and checks its table, in the same time for any size.
    static Result<AssetFile> open(const std::filesystem::path& path,
                                  MappedFile::Mode mode = MappedFile::Mode::Map);

    /// Opens a file of unknown origin and runs the whole verifier on it.
    static Result<AssetFile> openVerified(const std::filesystem::path& path,
                                          MappedFile::Mode mode = MappedFile::Mode::Map);

    /// The first of these calls checks the checksum.
    Result<ModelView> model();
    Result<TextureView> texture();
    Result<LevelView> level();

    const ChunkFile& chunks() const { return chunks_; }

private:
    Status checkOnce();

    MappedFile mapping_;
    ChunkFile chunks_;
    std::optional<Status> checksum_;
};

} // namespace kiln
