#pragma once

#include <filesystem>
#include <set>
#include <vector>

namespace kiln {

/// A rule for Make or Ninja that makes `output` depend on `inputs`. Throws InputError.
std::string writeDepfile(const std::filesystem::path& output, const std::set<std::filesystem::path>& inputs);

/// What the rules in such a file depend on.
std::vector<std::string> readDepfile(std::string_view text);

} // namespace kiln
