#pragma once

#include <filesystem>

#include "formats/result.h"
#include "runtime/net/messages.h"

namespace kiln::net {

/// From the system's source of secrets.
Result<Token> makeToken();
/// It takes as long wherever they differ.
bool isSameSecret(Bytes one, Bytes other);

/// A token is kept for each host and name, so that even a program that was killed finds its seat again.
std::filesystem::path tokenFile(const std::filesystem::path& folder, std::string_view host,
                                std::string_view name);
/// None, if there is no such file.
Token readToken(const std::filesystem::path& file);
/// Only its owner can enter the folder that it makes.
Status writeToken(const std::filesystem::path& file, const Token& token);

} // namespace kiln::net
