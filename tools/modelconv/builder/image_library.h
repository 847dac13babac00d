#pragma once

#include "tools/common/conversion.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// Finds and decodes a model's images, each once.
class ImageLibrary {
public:
    ImageLibrary(const SourceModel& model, Conversion& conversion) : model_(model), conversion_(conversion) {}

    /// Null, after a warning, if it is missing or unreadable; null too for kNone.
    const Image* get(uint32_t image);

    /// Its file, without reading it. Nothing if it is embedded or missing.
    const std::optional<std::filesystem::path>& path(uint32_t image);

    /// Frees the pixels. They are decoded again if needed.
    void release() { loaded_.clear(); }

private:
    std::optional<Image> load(uint32_t index);
    std::optional<std::filesystem::path> locate(const SourceImage& image);

    const SourceModel& model_;
    Conversion& conversion_;
    std::map<uint32_t, std::optional<Image>> loaded_;
    std::map<uint32_t, std::optional<std::filesystem::path>> paths_;
};

} // namespace kiln
