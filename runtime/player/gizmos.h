#pragma once

#include "formats/model_view.h"
#include "runtime/render/overlay.h"

// What a model has besides surfaces, as lines. `size` is the length of a marker, in metres.
namespace kiln {

void addSkeleton(Overlay& overlay, const ModelView& model, std::span<const glm::mat4> matrices, float size);

/// Sockets, collision shapes, locators, cameras and lights.
void addAttachments(Overlay& overlay, const ModelView& model, std::span<const glm::mat4> matrices,
                    float size);

} // namespace kiln
