#pragma once

#include <algorithm>
#include <glm/glm.hpp>

#include "tools/common/chunk_writer.h"
#include "tools/common/conversion.h"

namespace kiln {

struct HeightmapOptions {
    std::optional<glm::uvec2> rawSize;
    bool rawIsBigEndian = false;
    bool noDataIsHole = false;  ///< Otherwise it is an error.
    bool onCommandLine = false; ///< Whether a message should name options or attributes.
};

struct Heightmap {
    size_t sampleCount() const { return size_t(size.x) * size.y; }

    template <class T>
    std::span<T> allocate() {
        isFloat = std::is_same_v<T, float>;
        samples.resize(sampleCount() * sizeof(T));
        return {reinterpret_cast<T*>(samples.data()), sampleCount()};
    }

    glm::uvec2 size{0};
    bool isFloat = false; ///< Otherwise 16 bits.
    /// The sample that stands for the terrain's full height. If unset, samples are metres.
    std::optional<double> fullValue;
    ByteVector samples;
    std::vector<bool> missing; ///< Empty, or for each sample whether it had no data.
};

bool isHeightmapExtension(std::string_view lowercaseExtension);

/// "512x256".
std::optional<glm::uvec2> parseSampleCounts(std::string_view text);

Heightmap readHeightmap(const std::string& path, const HeightmapOptions& options, Conversion& conversion);

// Its parts.
glm::uvec2 checkedHeightmapSize(uint64_t width, uint64_t depth, const std::string& path);
Heightmap readTiffHeightmap(Bytes content, const std::string& path, Diagnostics& diagnostics);

} // namespace kiln
