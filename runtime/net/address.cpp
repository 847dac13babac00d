#include "runtime/net/address.h"

#include <arpa/inet.h>
#include <enet/enet.h>
#include <fmt/format.h>

#include <charconv>

namespace kiln::net {

Result<Address> Address::parse(std::string_view text) {
    const size_t colon = text.find(':');
    const std::string name(text.substr(0, colon));
    const std::string_view digits = text.substr(std::min(name.size() + 1, text.size()));
    Address address;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), address.port);
    if (name.empty() || failure != std::errc() || end != digits.data() + digits.size())
        return Error{fmt::format("'{}' is no address; write it with its port, such as 127.0.0.1:7777", text)};
    // The resolver would take 10.1 for 10.0.0.1.
    const bool isNumeric = name.find_first_not_of("0123456789.") == std::string::npos;
    ENetAddress found{};
    if (isNumeric ? inet_pton(AF_INET, name.c_str(), &found.host) != 1
                  : enet_address_set_host(&found, name.c_str()) != 0)
        return Error{fmt::format("'{}' is no machine's name or IPv4 address; check its spelling", name)};
    address.ip = ntohl(found.host);
    return address;
}

std::string Address::text() const {
    return fmt::format("{}.{}.{}.{}:{}", ip >> 24, ip >> 16 & 255, ip >> 8 & 255, ip & 255, port);
}

} // namespace kiln::net
