#include "runtime/core/user_folders.h"

#include <cstdlib>

namespace kiln {

std::filesystem::path userFolder(UserFolder kind) {
    constexpr std::pair<const char*, const char*> kPlaces[] = {{"XDG_CONFIG_HOME", ".config"},
                                                               {"XDG_DATA_HOME", ".local/share"},
                                                               {"XDG_STATE_HOME", ".local/state"}};
    const auto [variable, underHome] = kPlaces[size_t(kind)];
    const char* chosen = std::getenv(variable);
    const char* home = std::getenv("HOME");
    if (chosen != nullptr && *chosen == '/') return std::filesystem::path(chosen) / "kiln";
    return std::filesystem::path(home != nullptr ? home : "/tmp") / underHome / "kiln";
}

} // namespace kiln
