#pragma once

#include "tools/editor/model/document.h"
#include "tools/levelconv/source/level_source.h"

// Reading and writing a level's attributes. What cannot be read counts as absent, and the bake reports it.
namespace kiln::leveledit {

/// One number stands for all three.
std::optional<glm::vec3> parseVector(std::string_view text);
std::optional<glm::vec3> vectorOf(const XmlNode& node, std::string_view attribute);
float numberOf(const XmlNode& node, std::string_view attribute, float fallback);
std::optional<bool> flagOf(const XmlNode& node, std::string_view attribute);
Placing placingOf(const XmlNode& node);

/// These round to a thousandth, so that a drag leaves few digits in the file.
std::string numberText(float number);
std::string vectorText(glm::vec3 vector);
std::string scaleText(glm::vec3 scale);
/// In degrees, with as little turning about X and Z as will do.
std::string rotationText(glm::quat rotation);

/// Leaves the attribute as it is written if it says this already, and out if `inherited` does.
void setIfChanged(Document& document, XmlNode& node, std::string_view attribute, const std::string& text,
                  const std::string& present, const std::string& inherited);

/// A path that counts from `from`, as it is written from `to`.
std::string rebasePath(std::string written, const std::filesystem::path& from,
                       const std::filesystem::path& to);

/// "camp" for "camp/fire".
inline std::string headOfId(std::string_view id) {
    return std::string(id.substr(0, id.find('/')));
}

} // namespace kiln::leveledit
