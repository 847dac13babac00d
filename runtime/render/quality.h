#pragma once

#include <cstdint>
#include <string_view>

namespace kiln {

enum class Quality : uint8_t { Lowest, Medium, High };

constexpr std::string_view kQualityNames[] = {"lowest", "medium", "high"};

struct QualityPreset {
    bool isDeferred = false;  ///< With bloom, smoothed edges and soft particles.
    bool shadesFully = false; ///< With highlights and every map.
    int cascades = 0;         ///< With none, there are blob shadows.
    int cascadeSize = 0;
    int lampFaces = 0; ///< A spot light's shadow takes one, and a point light's six.
    int lampFaceSize = 0;
    uint32_t mostLamps = 0;
    float reflectionScale = 0; ///< Of the view's size.
    float meshError = 0;       ///< In pixels. Shading shows a coarser surface well before the outline does.
    float terrainError = 0;
};

constexpr QualityPreset kQualityPresets[] = {{false, false, 0, 0, 0, 0, 16, 0, 1, 6},
                                             {true, true, 2, 1024, 12, 256, 256, 0.35F, 0.5F, 4},
                                             {true, true, 3, 2048, 24, 512, 1024, 0.5F, 0.25F, 3}};
constexpr QualityPreset kPreviewPreset{false, true, 1, 2048, 0, 0, 0, 0, 0.25F, 3};

} // namespace kiln
