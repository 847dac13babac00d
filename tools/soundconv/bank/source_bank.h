#pragma once

#include "formats/sound.h"
#include "tools/common/diagnostics.h"

namespace kiln {

struct SourceVariation {
    Place place;
    std::string file; ///< As written, from the bank's folder.
    float weight = 1;
};

struct SourceCue {
    Place place;
    std::string name;
    std::string category;
    std::vector<SourceVariation> variations;
    Cue values; ///< The builder fills in its name and indices.
};

struct SourceCategory {
    Place place;
    std::string name;
    float volume = 1;
};

struct SourceBank {
    std::string file;
    std::vector<SourceCategory> categories; ///< Those declared, then the standard ones that cues use.
    std::vector<SourceCue> cues;
};

/// Reports every error and returns what it could read, so that the sounds can be checked in the same run.
SourceBank readBank(Bytes content, const std::string& file, Diagnostics& diagnostics);

} // namespace kiln
