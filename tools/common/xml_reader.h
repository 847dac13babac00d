#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "formats/layout.h"
#include "tools/common/diagnostics.h"

namespace kiln {

struct XmlAttribute {
    std::string name;
    std::string value;
    size_t line = 0;
};

struct XmlElement {
    std::string name;
    size_t line = 0;
    std::vector<XmlAttribute> attributes;
    std::vector<XmlElement> children;
    std::string text; ///< Its own text, trimmed.
};

/// The root of a file in any common encoding. Throws InputError unless there is exactly one, well formed.
XmlElement parseXml(Bytes content, const std::string& file);

/// Reads one element's attributes by type, ignoring letter case in names and keywords. A wrong value is
/// reported and then reads as absent, so that one run finds every error.
class XmlFields {
public:
    XmlFields(const XmlElement& element, std::string file, Diagnostics& diagnostics)
        : element_(element), file_(std::move(file)), diagnostics_(diagnostics) {}

    Place place() const { return {file_, element_.line}; }

    std::optional<std::string> text(std::string_view name);
    std::string requiredText(std::string_view name);
    std::optional<double> number(std::string_view name, double least, double most);
    std::optional<int64_t> integer(std::string_view name, int64_t least, int64_t most);
    std::optional<bool> flag(std::string_view name);
    /// Numbers with spaces between them.
    std::optional<std::vector<double>> numbers(std::string_view name, double least, double most);
    std::optional<glm::dvec3> vector(std::string_view name);
    /// The index of the value among `choices`.
    std::optional<size_t> choice(std::string_view name, const std::vector<std::string>& choices);
    /// Reports the attribute if it is absent.
    void require(std::string_view name);

    std::vector<XmlFields> children(std::string_view name);

    /// Reports every attribute, child and text that nothing asked for.
    void rejectTheRest();

private:
    const XmlAttribute* find(std::string_view name);
    std::nullopt_t reject(const XmlAttribute& attribute, std::string_view problem);

    const XmlElement& element_;
    std::string file_;
    Diagnostics& diagnostics_;
    std::vector<std::string> knownAttributes_;
    std::vector<std::string> knownChildren_;
};

} // namespace kiln
