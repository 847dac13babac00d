#pragma once

#include <array>
#include <glm/glm.hpp>
#include <optional>

#include "tools/common/xml_document.h"

namespace kiln {

/// Reads one element's attributes by type, ignoring letter case in names and keywords. A wrong value is
/// reported and then reads as absent, so that one run finds every error. Names are string literals.
class XmlFields {
public:
    /// `file` must outlive it.
    XmlFields(const XmlElement& element, const std::string& file, Diagnostics& diagnostics)
        : element_(element), file_(file), diagnostics_(diagnostics) {}

    Place place() const { return {file_, element_.line}; }
    const XmlElement& element() const { return element_; }

    /// As written, even if empty. Null if it is absent.
    const XmlAttribute* find(std::string_view name);
    /// Trimmed, and never empty.
    std::optional<std::string_view> view(std::string_view name);
    std::string_view requiredView(std::string_view name);
    std::optional<std::string> text(std::string_view name);
    std::string requiredText(std::string_view name) { return std::string(requiredView(name)); }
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
    std::nullopt_t reject(const XmlAttribute& attribute, std::string_view problem);

    /// Calls `read(fields)` for each child of this name.
    template <class Read>
    void eachChild(std::string_view name, Read read) {
        knownChildren_.add(name);
        for (const XmlElement& child : element_.children) {
            if (!isNamed(child, name)) continue;
            XmlFields fields(child, file_, diagnostics_);
            read(fields);
        }
    }
    std::vector<XmlFields> children(std::string_view name);
    /// Reports any second child of this name.
    std::optional<XmlFields> onlyChild(std::string_view name);

    /// Reports every attribute, child and text that nothing asked for. `hint` goes with an unknown attribute.
    void rejectTheRest(std::string_view hint = {});

private:
    struct KnownNames {
        void add(std::string_view name);
        bool has(std::string_view name) const;
        std::vector<std::string> list() const { return {names.begin(), names.begin() + count}; }

        std::array<std::string_view, 24> names;
        size_t count = 0;
    };

    static bool isNamed(const XmlElement& element, std::string_view name);
    /// Returns how many there are, of which the first go in `values`.
    std::optional<size_t> readNumbers(std::string_view name, double least, double most,
                                      std::span<double> values);

    const XmlElement& element_;
    const std::string& file_;
    Diagnostics& diagnostics_;
    KnownNames knownAttributes_;
    KnownNames knownChildren_;
};

} // namespace kiln
