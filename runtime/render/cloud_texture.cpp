#include "runtime/render/cloud_texture.h"

#include <array>
#include <numbers>
#include <vector>

#include "runtime/core/color.h"
#include "runtime/particles/particle.h"

namespace kiln {
namespace {

constexpr size_t kCloudSize = 256;

using CloudRow = std::array<float, kCloudSize>;

/// Gradient noise that repeats every `cells`. A game waits for it at its start, so it is made a row at a
/// time.
class CloudLayer {
public:
    CloudLayer(size_t cells, uint32_t seed) : cells_(cells), slopes_(cells * cells) {
        for (uint32_t at = 0; at < slopes_.size(); ++at) {
            const float angle = unitOfBits(mixSeed(seed, at)) * 2 * std::numbers::pi_v<float>;
            slopes_[at] = {std::cos(angle), std::sin(angle)};
        }
        for (size_t pixel = 0; pixel < kCloudSize; ++pixel) {
            const float within = float(pixel * cells % kCloudSize) / kCloudSize;
            places_[pixel] = {pixel * cells / kCloudSize, within, within * within * (3 - 2 * within)};
        }
    }

    void addTo(CloudRow& row, size_t y, float strength) const {
        const auto [line, down, ease] = places_[y];
        const glm::vec2* above = &slopes_[line * cells_];
        const glm::vec2* below = &slopes_[(line + 1) % cells_ * cells_];
        // Each column of corners gives a line along the row.
        std::array<float, kCloudSize> rises{};
        std::array<float, kCloudSize> heights{};
        for (size_t x = 0; x < cells_; ++x) {
            rises[x] = above[x].x * (1 - ease) + below[x].x * ease;
            heights[x] = above[x].y * down * (1 - ease) + below[x].y * (down - 1) * ease;
        }
        rises[cells_] = rises[0];
        heights[cells_] = heights[0];
        for (size_t x = 0; x < kCloudSize; ++x) {
            const auto [cell, along, share] = places_[x];
            const float left = heights[cell] + rises[cell] * along;
            const float right = heights[cell + 1] + rises[cell + 1] * (along - 1);
            row[x] += strength * (left + (right - left) * share);
        }
    }

private:
    struct Place {
        size_t cell;
        float within;
        float ease;
    };

    size_t cells_;
    std::vector<glm::vec2> slopes_;
    std::array<Place, kCloudSize> places_;
};

} // namespace

GlTexture makeCloudTexture() {
    std::vector<uint8_t> pixels(kCloudSize * kCloudSize * 4);
    for (uint32_t channel = 0; channel < 4; ++channel) {
        std::vector<CloudRow> rows(kCloudSize);
        for (const auto& [cells, strength] :
             {std::pair(10U, 0.7F), {21U, 0.36F}, {43U, 0.17F}, {87U, 0.07F}}) {
            const CloudLayer layer(cells, mixSeed(channel, cells));
            for (size_t y = 0; y < kCloudSize; ++y) layer.addTo(rows[y], y, strength);
        }
        for (size_t at = 0; at < kCloudSize * kCloudSize; ++at)
            pixels[at * 4 + channel] = unitToByte(0.5F + rows[at / kCloudSize][at % kCloudSize]);
    }
    GlTexture texture;
    bindTexture(0, GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, kCloudSize, kCloudSize, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}

} // namespace kiln
