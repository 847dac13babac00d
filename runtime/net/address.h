#pragma once

#include <string>

#include "formats/result.h"

namespace kiln::net {

/// IPv4, which is all that ENet speaks.
struct Address {
    /// From `NAME:PORT`. Anything but four numbers asks the system's resolver, which may take seconds.
    static Result<Address> parse(std::string_view text);

    std::string text() const;
    bool isLoopback() const { return ip >> 24 == 127; }

    uint32_t ip = 0; ///< Its first number is the highest byte.
    uint16_t port = 0;
};

} // namespace kiln::net
