#include "tools/chunkdump/canvas.h"

#include <stb_easy_font.h>

#include <algorithm>

namespace kiln {
namespace {

std::string printable(std::string_view text) {
    std::string ascii(text.substr(0, 80));
    std::ranges::replace_if(
        ascii, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return ascii;
}

float side(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

} // namespace

template <class Coverage>
void Canvas::paint(glm::vec2 low, glm::vec2 high, Pixel color, Coverage coverage) {
    if (!(low.x <= high.x && low.y <= high.y)) return;
    const glm::vec2 size(image_.width, image_.height);
    const glm::ivec2 first = glm::clamp(low, glm::vec2(0), size);
    const glm::ivec2 end = glm::clamp(glm::ceil(high), glm::vec2(0), size);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const float share = coverage(glm::vec2(x, y) + 0.5F);
            if (!(share > 0)) continue;
            Pixel& pixel = image_.at(x, y);
            pixel = Pixel(
                glm::mix(glm::vec3(pixel), glm::vec3(color), std::min(share, 1.0F) * float(color.a) / 255) +
                    0.5F,
                255);
        }
    }
}

void Canvas::dot(glm::vec2 centre, float radius, Pixel color) {
    line(centre, centre, 2 * radius, color);
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, Pixel color) {
    const glm::vec2 along = to - from;
    const float reach = width / 2 + 0.5F;
    paint(glm::min(from, to) - reach, glm::max(from, to) + reach, color, [&](glm::vec2 point) {
        const float share =
            std::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-9F), 0.0F, 1.0F);
        return reach - glm::distance(point, from + along * share);
    });
}

void Canvas::box(glm::vec2 low, glm::vec2 high, Pixel color) {
    paint(low, high, color, [](glm::vec2) { return 1.0F; });
}

void Canvas::triangle(const std::array<glm::vec2, 3>& corners, Pixel color) {
    const auto& [a, b, c] = corners;
    paint(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)), color, [&](glm::vec2 point) {
        const bool first = side(corners[0], corners[1], point) > 0;
        return float(first == (side(corners[1], corners[2], point) > 0) &&
                     first == (side(corners[2], corners[0], point) > 0));
    });
}

void Canvas::text(glm::vec2 corner, std::string_view text, Pixel color) {
    // Each stroke is four vertices of four floats' size.
    std::vector<glm::vec4> vertices(4096);
    const int strokes = stb_easy_font_print(0, 0, printable(text).data(), nullptr, vertices.data(),
                                            int(std::span(vertices).size_bytes()));
    for (size_t first = 0; first < size_t(strokes) * 4; first += 4)
        box(glm::round(corner) + glm::vec2(vertices[first]),
            glm::round(corner) + glm::vec2(vertices[first + 2]), color);
}

glm::vec2 Canvas::textSize(std::string_view text) {
    return {stb_easy_font_width(printable(text).data()), 10};
}

} // namespace kiln
