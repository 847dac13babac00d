#include <enet/enet.h>
#include <fmt/format.h>
#include <poll.h>

#include <chrono>
#include <cstring>
#include <mutex>
#include <thread>

#include "runtime/net/datagram.h"
#include "runtime/net/link.h"
#include "runtime/net/messages.h"
#include "runtime/net/rate_limit.h"

namespace kiln::net {
namespace {

/// Those that have yet to say anything, or are being sent away.
constexpr size_t kMostPending = 16;
constexpr size_t kMostPendingFromOne = 8;
constexpr double kLongestPendingSeconds = 5;
constexpr double kLongestConnectingSeconds = 10;
constexpr uint64_t kDatagramHeaderBytes = 28;
/// What a message costs to keep, besides its bytes.
constexpr size_t kEventBytes = 64;
constexpr int kPollMilliseconds = 20;

struct LinkLimits {
    size_t peers;
    size_t largestMessage;
    size_t mostUnread; ///< Bytes of one peer's.
    double messagesPerSecond;
};

constexpr LinkLimits kHostLimits{kMaxSeats + kMostPending, kLargestFromGuest, size_t{1} << 20, 500};
constexpr LinkLimits kGuestLimits{1, kLargestFromHost, 2 * kLargestFromHost, 5000};

/// A thread of its own answers the network, so that a machine which is loading a level or drawing slowly
/// neither seems dead nor makes its peers send everything twice.
class EnetLink : public Link {
public:
    /// With a `target` it connects, and otherwise it listens.
    EnetLink(ENetHost* host, const LinkLimits& limits, const ENetAddress* target,
             std::vector<std::byte> greeting = {})
        : host_(host),
          limits_(limits),
          isListening_(target == nullptr),
          greeting_(std::move(greeting)),
          connections_(limits.peers) {
        host->checksum = enet_crc32;
        host->maximumPacketSize = limits.largestMessage;
        host->maximumWaitingData = limits.mostUnread;
        host->intercept = intercept;
        for (ENetPeer& peer : peers()) peer.data = this;
        if (target != nullptr) enet_host_connect(host, target, 1, 0);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) serveAndWait();
        });
    }

    ~EnetLink() override {
        thread_ = {};
        for (ENetPeer& peer : peers()) sendAway(peer);
        while (!std::ranges::all_of(peers(), isFree)) serveAndWait();
        enet_host_destroy(host_);
    }

    std::vector<Event> takeEvents() override {
        const std::scoped_lock lock(mutex_);
        for (Connection& connection : connections_) connection.unread = 0;
        return std::exchange(events_, {});
    }

    void send(PeerId id, Bytes message, Delivery delivery) override {
        const std::scoped_lock lock(mutex_);
        if (ENetPeer* peer = findPeer(id)) post(*peer, message, delivery);
    }

    void flush() override {
        const std::scoped_lock lock(mutex_);
        enet_host_flush(host_);
    }

    void close(PeerId id) override {
        const std::scoped_lock lock(mutex_);
        if (ENetPeer* peer = findPeer(id)) sendAway(*peer);
    }

    uint32_t ping(PeerId id) override {
        const std::scoped_lock lock(mutex_);
        const ENetPeer* peer = findPeer(id);
        return peer != nullptr ? peer->roundTripTime : 0;
    }

    Traffic traffic() override {
        const std::scoped_lock lock(mutex_);
        return traffic_;
    }

private:
    struct Connection {
        enum class State { Free, Opening, Open, Closing };

        State state = State::Free;
        PeerId id = 0; ///< From when its handshake is done until it is lost or closed.
        double since = 0;
        double heardAt = 0;
        size_t unread = 0;
        std::optional<RateLimit> messages;
    };

    static bool isFree(const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECTED; }

    static int intercept(ENetHost* host, ENetEvent*) {
        return int(!static_cast<EnetLink*>(host->peers[0].data)
                        ->letsIn({host->receivedData, host->receivedDataLength}));
    }

    bool letsIn(std::span<const uint8_t> datagram) {
        const std::optional<uint16_t> index = screenDatagram(std::as_bytes(datagram));
        if (index == ENET_PROTOCOL_MAXIMUM_PEER_ID) return isListening_ && hasRoomAtDoor();
        if (!index || *index >= connections_.size()) return false;
        // ENet counts only acknowledgements as signs of life, and asks for one ever more rarely while they
        // get lost.
        const ENetAddress& own = peers()[*index].address;
        if (own.host == host_->receivedAddress.host && own.port == host_->receivedAddress.port)
            connections_[*index].heardAt = now();
        return true;
    }

    /// An honest request to connect is sent again.
    bool hasRoomAtDoor() {
        size_t pending = 0;
        size_t fromThere = 0;
        for (const ENetPeer& peer : peers()) {
            if (isFree(peer) || connectionOf(peer).state == Connection::State::Open) continue;
            ++pending;
            fromThere += size_t(peer.address.host == host_->receivedAddress.host);
        }
        return pending < kMostPending && fromThere < kMostPendingFromOne;
    }

    std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }
    Connection& connectionOf(const ENetPeer& peer) { return connections_[peer.incomingPeerID]; }
    double now() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    ENetPeer* findPeer(PeerId id) {
        const auto found = std::ranges::find(connections_, id, &Connection::id);
        return id != 0 && found != connections_.end() ? &peers()[size_t(found - connections_.begin())]
                                                      : nullptr;
    }

    void post(ENetPeer& peer, Bytes message, Delivery delivery) {
        const int flags = delivery == Delivery::Sure
                              ? ENET_PACKET_FLAG_RELIABLE
                              : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
        ENetPacket* packet = enet_packet_create(message.data(), message.size(), uint32_t(flags));
        // This one limit of ENet's holds both ways.
        host_->maximumPacketSize = kLargestFromHost;
        if (packet != nullptr && enet_peer_send(&peer, 0, packet) != 0) enet_packet_destroy(packet);
        host_->maximumPacketSize = limits_.largestMessage;
    }

    void sendAway(ENetPeer& peer) {
        if (isFree(peer) || connectionOf(peer).state == Connection::State::Closing) return;
        connectionOf(peer) = {Connection::State::Closing, 0, now()};
        enet_peer_disconnect_later(&peer, 0);
    }

    void forget(const ENetPeer& peer) {
        const Connection was = std::exchange(connectionOf(peer), {});
        if (was.id != 0 || (!isListening_ && was.state != Connection::State::Closing))
            events_.push_back({Event::Kind::Lost, was.id});
    }

    void cutOff(ENetPeer& peer) {
        forget(peer);
        enet_peer_disconnect_now(&peer, 0);
    }

    void greet(ENetPeer& peer) {
        Connection& connection = connectionOf(peer);
        if (connection.state == Connection::State::Closing) return;
        connection = {isListening_ ? Connection::State::Opening : Connection::State::Open, ++lastId_, now()};
        connection.messages.emplace(4 * limits_.messagesPerSecond, limits_.messagesPerSecond);
        // ENet would answer jitter by dropping hasty messages, which are there to hide it.
        enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        // And on a quick line it would give up after a few tries, long before kSilenceSeconds.
        enet_peer_timeout(&peer, 0, ENET_PEER_TIMEOUT_MAXIMUM, ENET_PEER_TIMEOUT_MAXIMUM);
        if (!greeting_.empty()) post(peer, greeting_, Delivery::Sure);
        events_.push_back({Event::Kind::Connected, connection.id, ntohl(peer.address.host)});
    }

    void hear(ENetPeer& peer, const ENetPacket& packet) {
        Connection& connection = connectionOf(peer);
        if (connection.id == 0) return;
        connection.state = Connection::State::Open;
        connection.unread += packet.dataLength + kEventBytes;
        if (connection.unread > limits_.mostUnread || !connection.messages->take(1, now()))
            return cutOff(peer);
        const Bytes bytes = std::as_bytes(std::span(packet.data, packet.dataLength));
        events_.push_back(
            {Event::Kind::Message, connection.id, ntohl(peer.address.host), {bytes.begin(), bytes.end()}});
    }

    bool isOverdue(const ENetPeer& peer) {
        Connection& connection = connectionOf(peer);
        if (connection.state == Connection::State::Free) connection = {Connection::State::Opening, 0, now()};
        const double seconds = now() - connection.since;
        if (connection.state == Connection::State::Open)
            return std::min(seconds, now() - connection.heardAt) > kSilenceSeconds;
        const bool isConnecting = !isListening_ && connection.state == Connection::State::Opening;
        return seconds > (isConnecting ? kLongestConnectingSeconds : kLongestPendingSeconds);
    }

    void serve() {
        // A flood must not keep the lock from the game.
        constexpr int kMostEvents = 512;
        ENetEvent event;
        for (int count = 0; count < kMostEvents && enet_host_service(host_, &event, 0) > 0; ++count) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) greet(*event.peer);
            if (event.type == ENET_EVENT_TYPE_DISCONNECT) forget(*event.peer);
            if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
            hear(*event.peer, *event.packet);
            enet_packet_destroy(event.packet);
        }
        for (ENetPeer& peer : peers()) {
            if (isFree(peer) && connectionOf(peer).state != Connection::State::Free) forget(peer);
            if (!isFree(peer) && isOverdue(peer)) cutOff(peer);
        }
        traffic_.received += std::exchange(host_->totalReceivedData, 0) +
                             kDatagramHeaderBytes * std::exchange(host_->totalReceivedPackets, 0);
        traffic_.sent += std::exchange(host_->totalSentData, 0) +
                         kDatagramHeaderBytes * std::exchange(host_->totalSentPackets, 0);
    }

    void serveAndWait() {
        {
            const std::scoped_lock lock(mutex_);
            serve();
        }
        // Datagrams that come together are answered together, and the game gets its turn at the lock.
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        pollfd socket{host_->socket, POLLIN, 0};
        poll(&socket, 1, kPollMilliseconds);
    }

    ENetHost* host_;
    LinkLimits limits_;
    bool isListening_;
    std::vector<std::byte> greeting_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    std::vector<Connection> connections_; ///< One for each of ENet's peers.
    std::vector<Event> events_;
    Traffic traffic_;
    PeerId lastId_ = 0;
    std::jthread thread_;
};

Result<ENetHost*> openSocket(const Address& own, const LinkLimits& limits) {
    // Its table is made at first use, which two threads must not do at once.
    static const bool kIsReady = enet_initialize() == 0 && enet_crc32(nullptr, 0) == 0;
    const ENetAddress address{htonl(own.ip), own.port};
    ENetHost* host = kIsReady ? enet_host_create(&address, limits.peers, 1, 0, 0) : nullptr;
    if (host != nullptr) return host;
    return Error{errno == EADDRINUSE ? fmt::format("{} is in use; choose another port", own.text())
                 : errno == EADDRNOTAVAIL
                     ? fmt::format("{} is no address of this machine; use one that is", own.text())
                     : fmt::format("{} cannot be opened: {}", own.text(), std::strerror(errno))};
}

} // namespace

Result<std::unique_ptr<Link>> listenOn(Address& address) {
    const Result<ENetHost*> host = openSocket(address, kHostLimits);
    if (!host) return host.error();
    address.port = (*host)->address.port;
    return std::unique_ptr<Link>(std::make_unique<EnetLink>(*host, kHostLimits, nullptr));
}

Result<std::unique_ptr<Link>> connectTo(const Address& address, std::vector<std::byte> greeting) {
    if (address.ip == 0 || address.port == 0)
        return Error{
            fmt::format("{} is not one machine's port; ask the host for its address", address.text())};
    // A game on this machine opens nothing to others.
    const Result<ENetHost*> host =
        openSocket({address.isLoopback() ? uint32_t{INADDR_LOOPBACK} : 0}, kGuestLimits);
    if (!host) return host.error();
    const ENetAddress target{htonl(address.ip), address.port};
    return std::unique_ptr<Link>(
        std::make_unique<EnetLink>(*host, kGuestLimits, &target, std::move(greeting)));
}

} // namespace kiln::net
