#pragma once

#include <filesystem>

// Each returns the level to open, and throws InputError.
namespace kiln::leveledit {

/// An empty level that includes all of its project's classes and prefabs.
std::filesystem::path writeNewLevel(const std::filesystem::path& path);
/// The starter project, as `kiln-bake --new` writes it.
std::filesystem::path writeProjectToEdit(const std::filesystem::path& folder);

} // namespace kiln::leveledit
