#pragma once

#include <filesystem>
#include <memory>

#include "formats/layout.h"
#include "formats/result.h"

namespace kiln {

/// New content for a file, written and synced beside it. Until commit() the old file is untouched.
class StagedFile {
public:
    static Result<StagedFile> write(const std::filesystem::path& target, Bytes content);

    Status commit();

private:
    struct Remove {
        void operator()(const std::filesystem::path* path) const;
    };

    std::filesystem::path target_;
    std::unique_ptr<const std::filesystem::path, Remove> temporary_;
};

Status writeFileAtomically(const std::filesystem::path& target, Bytes content);

} // namespace kiln
