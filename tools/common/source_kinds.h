#pragma once

#include <filesystem>
#include <optional>

#include "formats/container.h"

// What a source file bakes to.
namespace kiln {

/// `extension` is in lower case, with its dot. Others, such as .raw or .blend, may be anything.
std::optional<FileKind> kindOfExtension(const std::string& extension);
std::optional<FileKind> kindOfXmlRoot(std::string_view lowercaseRoot);
/// Looks into it if it is XML.
std::optional<FileKind> kindOfSourceFile(const std::filesystem::path& path);

} // namespace kiln
