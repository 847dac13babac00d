#pragma once

#include <optional>

#include "formats/layout.h"

namespace kiln::net {

/// Which of ENet's peers a datagram is for, or ENET_PROTOCOL_MAXIMUM_PEER_ID if it asks for a connection.
/// Nothing if ENet must not see it: version 1.3.17 sets memory aside for as many fragments as a message
/// claims to have.
std::optional<uint16_t> screenDatagram(Bytes datagram);

} // namespace kiln::net
