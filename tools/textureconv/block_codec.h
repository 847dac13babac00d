#pragma once

#include "formats/texture.h"
#include "tools/common/progress.h"
#include "tools/textureconv/image.h"

namespace kiln {

void appendEncodedImage(ByteVector& bytes, const Image& image, PixelFormat format, Progress& progress);

/// BC4 comes back grey, and BC5 with no blue.
Image decodeBlocks(Bytes bytes, PixelFormat format, int width, int height);

} // namespace kiln
