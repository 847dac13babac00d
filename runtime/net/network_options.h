#pragma once

#include <cstdint>
#include <string>

namespace kiln::net {

/// How this machine takes part in network games.
struct NetworkOptions {
    std::string name; ///< Empty for a number.
    std::string password;
    bool isReady = false; ///< As a guest.

    // As the host.
    std::string level; ///< That the lobby offers first, if not the usual one.
    bool hostPlays = true;
    bool handsOver = false;  ///< The seat of whoever drops goes to the computer at once.
    uint32_t startsWith = 0; ///< It starts by itself once so many are ready. With 0 it never does.
};

} // namespace kiln::net
