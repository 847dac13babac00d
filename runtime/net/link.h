#pragma once

#include <memory>
#include <vector>

#include "formats/layout.h"
#include "runtime/net/address.h"

namespace kiln::net {

/// Of a connection. None is used twice, and 0 is none.
using PeerId = uint32_t;

/// Carries whole messages between machines. It knows nothing of what they mean.
class Link {
public:
    enum class Delivery {
        Sure, ///< Once and in order.
        Hasty ///< Perhaps never, and ahead of what has to be sent again.
    };

    struct Event {
        enum class Kind { Connected, Message, Lost };

        Kind kind{};
        PeerId peer = 0;
        uint32_t ip = 0;
        std::vector<std::byte> bytes;
    };

    /// In bytes, with the headers of UDP and IP.
    struct Traffic {
        uint64_t received = 0;
        uint64_t sent = 0;
    };

    /// It waits a few seconds at most for what has been sent to arrive.
    virtual ~Link() = default;

    virtual std::vector<Event> takeEvents() = 0;
    /// It goes out with the next flush(). These do nothing for a peer that has gone.
    virtual void send(PeerId peer, Bytes message, Delivery delivery) = 0;
    virtual void flush() = 0;
    /// After what has been sent. Nothing more is heard of it.
    virtual void close(PeerId peer) = 0;
    /// There and back, in milliseconds.
    virtual uint32_t ping(PeerId peer) = 0;
    virtual Traffic traffic() = 0;
};

/// A peer that says nothing for so long is lost.
constexpr double kSilenceSeconds = 6;

/// Port 0 takes a free one, which `address` has afterwards.
Result<std::unique_ptr<Link>> listenOn(Address& address);
/// Its one peer is then connected, or lost. It accepts no others. `greeting` is its first message, and goes
/// out however busy the program is.
Result<std::unique_ptr<Link>> connectTo(const Address& address, std::vector<std::byte> greeting);

} // namespace kiln::net
