#pragma once

#include "formats/layout.h"
#include "tests/support/scratch_folder.h"

namespace kiln::fuzz {

/// A release's small game, with a file of every format. It never changes, so findings keep their meaning.
inline const std::filesystem::path kSample = KILN_SOURCE_DIR "/tests/releases/0.1.0";

std::string readFile(const std::filesystem::path& path);

/// One file in a copy of the sample's sources, for as long as this lasts.
class TrialFile {
public:
    TrialFile(const std::string& name, Bytes content);
    TrialFile(const TrialFile&) = delete;
    TrialFile& operator=(const TrialFile&) = delete;
    ~TrialFile();

    const std::filesystem::path path;
};

} // namespace kiln::fuzz
