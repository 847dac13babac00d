#pragma once

#include <filesystem>

// Each returns the level to open, and throws InputError.
namespace kiln::leveledit {

/// An empty level with its project's classes, prefabs, controls and sound banks.
std::filesystem::path writeNewLevel(const std::filesystem::path& path);
/// The starter project, as `kiln-bake --new` writes it.
std::filesystem::path writeProjectToEdit(const std::filesystem::path& folder);

} // namespace kiln::leveledit
