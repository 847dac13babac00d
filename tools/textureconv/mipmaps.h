#pragma once

#include "tools/textureconv/image.h"

namespace kiln {

enum class TextureUsage {
    Color,  ///< sRGB, filtered in linear light and weighted by alpha.
    Normal, ///< Unit vectors.
    Data,   ///< Independent linear channels.
};

enum class ResizeFilter {
    Tiling,  ///< Sharp, and wraps round at the edges.
    Clamped, ///< Sharp.
    Box,     ///< Reaches no further than the pixels merged, as an atlas needs.
};

Image resizeImage(const Image& image, int width, int height, TextureUsage usage, ResizeFilter filter);

void renormalize(Image& normals);

/// Whether alpha marks holes, with at most a soft edge, and not see-through areas.
bool looksCutOut(const Image& image);

/// The share of pixels whose alpha reaches `cutoff`.
double alphaCoverage(const Image& image, float cutoff);

/// Scales alpha so that leaves and fences neither thin out nor thicken with distance.
void matchAlphaCoverage(Image& image, float cutoff, double coverage);

/// Gives invisible pixels the colour of the nearest visible ones, so that filtering draws no fringe.
void bleedColors(Image& image);

} // namespace kiln
