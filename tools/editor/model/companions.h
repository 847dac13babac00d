#pragma once

#include <filesystem>

#include "tools/common/chunk_writer.h"
#include "tools/editor/model/document.h"

namespace kiln {

/// Other files that are edited with a document, such as a level's heightmap. Their changes are steps of the
/// document's, and they are saved, watched and recovered with it.
class Companions {
public:
    using Files = std::vector<std::pair<std::filesystem::path, ByteVector>>;

    virtual ~Companions() = default;

    /// The document, now at `from`, is about to be saved as `to`. It may be changed for that.
    virtual void prepareToSave(Document& document, const std::filesystem::path& from,
                               const std::filesystem::path& to) = 0;
    /// What a save of the document in `folder` must write besides.
    virtual Files unsavedFiles(const Document& document, const std::filesystem::path& folder) = 0;
    virtual void noteSaved(const std::filesystem::path& file) = 0;

    virtual bool changedOnDisk() = 0;
    virtual void reload(Document& document) = 0;
    virtual void ignoreDiskChange() = 0;

    /// The unsaved changes, in a form that fits the files both before and after a save.
    virtual std::string changes() = 0;
    /// Throws InputError.
    virtual void recover(std::string_view changes, Document& document) = 0;
};

} // namespace kiln
