#pragma once

#include <filesystem>

namespace kiln {

enum class UserFolder { Settings, Data, State };

/// Kiln's folder among the user's XDG folders. It may not exist yet.
std::filesystem::path userFolder(UserFolder kind);

} // namespace kiln
