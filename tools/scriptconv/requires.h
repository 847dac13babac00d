#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace kiln {

struct Require {
    std::optional<std::string_view> name; ///< Unset if it is anything but a plain string.
    size_t line = 0;
};

/// Each use of the global `require` in Lua source that compiles.
std::vector<Require> findRequires(std::string_view source);

} // namespace kiln
