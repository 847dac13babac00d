#pragma once

#include <string>
#include <vector>

#include "runtime/core/random.h"

namespace kiln::fuzz {

/// Changes XML in ways that keep it well formed, with the words of its schema and awkward numbers.
class XmlMutator {
public:
    explicit XmlMutator(std::string_view schema);

    std::string change(std::string xml, uint64_t seed) const;

private:
    std::string anyValue(std::string_view xml, Random& random) const;
    void changeValue(std::string& xml, Random& random) const;
    void changeElement(std::string& xml, Random& random) const;

    std::vector<std::string> elements_;
    std::vector<std::string> attributes_;
    std::vector<std::string> keywords_;
    std::vector<std::string> fields_;
};

} // namespace kiln::fuzz
