#pragma once

#include <catch2/catch.hpp>

#include "tests/support/source_models.h"

template <glm::length_t Length, class T>
struct Catch::StringMaker<glm::vec<Length, T>> {
    static std::string convert(const glm::vec<Length, T>& vector) {
        return fmt::format("({})", fmt::join(&vector[0], &vector[0] + Length, ", "));
    }
};

namespace kiln::test {

using Catch::Matchers::Contains;

/// CHECK(position == Near({1, 2, 3})).
struct Near {
    explicit Near(glm::vec3 wanted, float within = 1e-4F) : point(wanted), tolerance(within) {}
    bool operator==(glm::vec3 other) const { return glm::distance(point, other) <= tolerance; }
    friend std::ostream& operator<<(std::ostream& out, const Near& near) {
        return out << Catch::StringMaker<glm::vec3>::convert(near.point) << " within " << near.tolerance;
    }

    glm::vec3 point;
    float tolerance;
};

inline bool hasPoint(const std::vector<glm::vec3>& points, glm::vec3 wanted, float within = 1e-3F) {
    return std::ranges::any_of(points, [&](glm::vec3 point) { return point == Near(wanted, within); });
}

} // namespace kiln::test
