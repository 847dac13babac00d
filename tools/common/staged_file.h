#pragma once

#include <filesystem>

#include "formats/layout.h"

namespace kiln {

/// New content for a file, written and synced beside it. Until commit() the old file is untouched.
/// Failures throw InputError.
class StagedFile {
public:
    StagedFile(const std::filesystem::path& target, Bytes content);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    void commit();

private:
    [[noreturn]] void fail(int error);
    void writeAndClose(int descriptor, Bytes content);

    std::filesystem::path shownPath_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
};

void writeFileAtomically(const std::filesystem::path& target, Bytes content);

} // namespace kiln
