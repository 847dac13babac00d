#include "runtime/render/cloud_texture.h"

#include <numbers>
#include <vector>

#include "runtime/core/color.h"
#include "runtime/particles/particle.h"

namespace kiln {
namespace {

constexpr int kCloudSize = 256;

/// Gradient noise that repeats every `cells`.
class CloudLayer {
public:
    CloudLayer(int cells, uint32_t seed) : cells_(cells), slopes_(size_t(cells) * size_t(cells)) {
        for (uint32_t at = 0; at < slopes_.size(); ++at) {
            const float angle = unitOfBits(mixSeed(seed, at)) * 2 * std::numbers::pi_v<float>;
            slopes_[at] = {std::cos(angle), std::sin(angle)};
        }
    }

    float at(glm::vec2 place) const {
        const glm::ivec2 cell = place * float(cells_);
        const glm::vec2 within = place * float(cells_) - glm::vec2(cell);
        const auto corner = [&](int x, int y) {
            const int index = (cell.y + y) % cells_ * cells_ + (cell.x + x) % cells_;
            return glm::dot(slopes_[size_t(index)], within - glm::vec2(x, y));
        };
        const glm::vec2 ease = glm::smoothstep(0.0F, 1.0F, within);
        return glm::mix(glm::mix(corner(0, 0), corner(1, 0), ease.x),
                        glm::mix(corner(0, 1), corner(1, 1), ease.x), ease.y);
    }

private:
    int cells_;
    std::vector<glm::vec2> slopes_;
};

} // namespace

GlTexture makeCloudTexture() {
    std::vector<glm::u8vec4> pixels(size_t(kCloudSize) * kCloudSize);
    for (int channel = 0; channel < 4; ++channel) {
        const auto layer = [&](int cells) {
            return CloudLayer(cells, mixSeed(uint32_t(channel), uint32_t(cells)));
        };
        const CloudLayer layers[] = {layer(10), layer(21), layer(43), layer(87)};
        for (size_t at = 0; at < pixels.size(); ++at) {
            const glm::vec2 place = glm::vec2(at % kCloudSize, at / kCloudSize) / float(kCloudSize);
            pixels[at][channel] = unitToByte(0.5F + 0.7F * layers[0].at(place) + 0.36F * layers[1].at(place) +
                                             0.17F * layers[2].at(place) + 0.07F * layers[3].at(place));
        }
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
