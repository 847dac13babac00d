#pragma once

#include <filesystem>
#include <memory>

#include "formats/layout.h"
#include "formats/result.h"

namespace kiln {

/// New content for a file, written beside it. Until commit() the old file is untouched, and where the file
/// system allows, the new one has no name, so that a killed program leaves nothing behind.
class StagedFile {
public:
    static Result<StagedFile> create(const std::filesystem::path& target);
    /// Creates, appends and syncs.
    static Result<StagedFile> write(const std::filesystem::path& target, Bytes content);

    Status append(Bytes content);
    /// Waits until it is all on the disk.
    Status sync();
    Status commit();

private:
    struct State;
    struct Discard {
        void operator()(State* state) const;
    };

    std::unique_ptr<State, Discard> state_;
};

Status writeFileAtomically(const std::filesystem::path& target, Bytes content);

} // namespace kiln
