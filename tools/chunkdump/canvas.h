#pragma once

#include "tools/textureconv/image.h"

namespace kiln {

/// Draws into an image. Points are in pixels, colours are sRGB with opacity, and what falls outside is cut.
class Canvas {
public:
    explicit Canvas(Image& image) : image_(image) {}

    void dot(glm::vec2 centre, float radius, Pixel color);
    void line(glm::vec2 from, glm::vec2 to, float width, Pixel color);
    void box(glm::vec2 low, glm::vec2 high, Pixel color);
    void triangle(const std::array<glm::vec2, 3>& corners, Pixel color);
    /// ASCII only, from the top left.
    void text(glm::vec2 corner, std::string_view text, Pixel color);
    static glm::vec2 textSize(std::string_view text);

private:
    /// `coverage(centre)` gives how much of each pixel in a box is painted.
    template <class Coverage>
    void paint(glm::vec2 low, glm::vec2 high, Pixel color, Coverage coverage);

    Image& image_;
};

} // namespace kiln
