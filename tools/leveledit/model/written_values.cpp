#include "tools/leveledit/model/written_values.h"

#include "tools/common/text.h"

namespace kiln::leveledit {
namespace {

constexpr double kFurthestValue = 1e9;

float wrapDegrees(float degrees) {
    return degrees - 360 * std::ceil((degrees - 180.001F) / 360);
}

} // namespace

std::optional<glm::vec3> parseVector(std::string_view text) {
    glm::vec3 vector(0);
    int count = 0;
    for (text = trim(text); !text.empty(); ++count) {
        std::string_view word = takeWord(text);
        if (word.ends_with(',')) word.remove_suffix(1);
        const std::optional<double> number = parseNumber(word);
        if (!number || count == 3) return std::nullopt;
        vector[count] = float(std::clamp(*number, -kFurthestValue, kFurthestValue));
    }
    if (count == 1) return glm::vec3(vector.x);
    return count == 3 ? std::optional(vector) : std::nullopt;
}

std::optional<glm::vec3> vectorOf(const XmlNode& node, std::string_view attribute) {
    return parseVector(node.get(attribute));
}

float numberOf(const XmlNode& node, std::string_view attribute, float fallback) {
    return float(std::clamp(parseNumber(trim(node.get(attribute))).value_or(fallback), -kFurthestValue,
                            kFurthestValue));
}

std::optional<bool> flagOf(const XmlNode& node, std::string_view attribute) {
    return parseBool(trim(node.get(attribute)));
}

Placing placingOf(const XmlNode& node) {
    const std::optional<glm::vec3> degrees = vectorOf(node, "rotation");
    std::optional<glm::vec3> scale = vectorOf(node, "scale");
    if (scale && glm::any(glm::lessThan(glm::abs(*scale), glm::vec3(1e-6F)))) scale.reset();
    return {vectorOf(node, "position"),
            degrees ? std::optional(glm::quat(glm::radians(*degrees))) : std::nullopt, scale,
            flagOf(node, "ground")};
}

std::string numberText(float number) {
    return fmt::to_string(std::round(double(number) * 1000) / 1000 + 0.0);
}

std::string vectorText(glm::vec3 vector) {
    return fmt::format("{} {} {}", numberText(vector.x), numberText(vector.y), numberText(vector.z));
}

std::string scaleText(glm::vec3 scale) {
    scale = glm::mix(glm::max(scale, 0.001F), glm::min(scale, -0.001F), glm::lessThan(scale, glm::vec3(0)));
    const std::string first = numberText(scale.x);
    return first == numberText(scale.y) && first == numberText(scale.z) ? first : vectorText(scale);
}

std::string rotationText(glm::quat rotation) {
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double level = std::hypot(axes[0].x, axes[0].y);
    glm::dvec3 radians(std::atan2(axes[1].z, axes[2].z), std::atan2(-axes[0].z, level),
                       std::atan2(axes[0].y, axes[0].x));
    // A quarter turn about Y makes the other two one.
    if (level < 1e-4) radians = {std::atan2(-axes[2].y, axes[1].y), radians.y, 0};
    glm::vec3 degrees = glm::degrees(radians);
    if (std::abs(degrees.x) + std::abs(degrees.z) > 180)
        degrees = {degrees.x + 180, 180 - degrees.y, degrees.z + 180};
    return vectorText({wrapDegrees(degrees.x), wrapDegrees(degrees.y), wrapDegrees(degrees.z)});
}

void setIfChanged(Document& document, XmlNode& node, std::string_view attribute, const std::string& text,
                  const std::string& present, const std::string& inherited) {
    if (text != present)
        document.set(node, attribute,
                     text == inherited ? std::nullopt : std::optional<std::string_view>(text));
}

std::string rebasePath(std::string written, const std::filesystem::path& from,
                       const std::filesystem::path& to) {
    if (from == to || trim(written).empty()) return written;
    std::ranges::replace(written, '\\', '/');
    return (from / trim(written)).lexically_normal().lexically_relative(to);
}

} // namespace kiln::leveledit
