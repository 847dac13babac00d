#pragma once

#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// Multiplies every length by `factor`. No node's scale changes.
void scaleModel(SourceModel& model, float factor);

/// Turns the whole model. Its roots take the turn; only axes that are a mirror image need a new root.
void turnModel(SourceModel& model, const glm::mat3& axes);

/// An FBX file's declaration of which of its axes (0 to 2) point right, up and to the front, and of its unit.
struct FileCoordinates {
    glm::ivec3 axes{0, 1, 2};
    glm::ivec3 signs{1};
    double metresPerUnit = 1;
};

/// Converts to metres with Y up, and notes what that changed.
void convertCoordinates(SourceModel& model, const FileCoordinates& file, Diagnostics& diagnostics);

} // namespace kiln
