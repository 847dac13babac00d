#include "runtime/net/datagram.h"

#include <enet/enet.h>

namespace kiln::net {
namespace {

/// All but the last of a message are nearly as large as the least MTU.
constexpr uint32_t kLeastFragmentBytes = 256;

/// How many bytes follow the command. Nothing, if it claims too many fragments.
std::optional<size_t> payloadOf(const ENetProtocol& command) {
    switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE: return ntohs(command.sendReliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE: return ntohs(command.sendUnreliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED: return ntohs(command.sendUnsequenced.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
            if (ntohl(command.sendFragment.fragmentCount) >
                ntohl(command.sendFragment.totalLength) / kLeastFragmentBytes + 1)
                return std::nullopt;
            return ntohs(command.sendFragment.dataLength);
        default: return 0;
    }
}

} // namespace

std::optional<uint16_t> screenDatagram(Bytes datagram) {
    if (datagram.size() < sizeof(uint16_t)) return std::nullopt;
    const uint16_t header = ntohs(loadUnaligned<uint16_t>(datagram.data()));
    const size_t timeBytes = (header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? sizeof(uint16_t) : 0;
    // A checksum follows the header.
    for (size_t at = sizeof header + timeBytes + sizeof(uint32_t); at < datagram.size();) {
        const uint8_t kind = uint8_t(datagram[at]) & ENET_PROTOCOL_COMMAND_MASK;
        const size_t size = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(kind) : 0;
        if (size == 0 || size > datagram.size() - at) return std::nullopt;
        ENetProtocol command{};
        std::memcpy(&command, &datagram[at], size);
        const std::optional<size_t> payload = payloadOf(command);
        if (!payload) return std::nullopt;
        at += size + *payload;
    }
    return header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

} // namespace kiln::net
