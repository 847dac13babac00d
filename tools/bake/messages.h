#pragma once

#include "runtime/core/descriptor.h"
#include "tools/bake/project.h"
#include "tools/bake/record.h"

// What kiln-bake and its workers say to each other. A worker gets an Order, sends any number of Reports that
// ask for an asset, each answered by an Output, and ends with a Report that holds its Record.
namespace kiln {

struct Order {
    static auto members(auto& self) { return std::tie(self.asset, self.key, self.converter, self.settings); }

    AssetId asset;
    Digest key; ///< What its record is filed under.
    Digest converter;
    AssetSettings settings;
};

struct Report {
    enum class Kind : uint32_t { Needs, NeedsAgain, Finished, Died };
    static auto members(auto& self) { return std::tie(self.kind, self.record); }

    Kind kind{};
    Record record; ///< Until it is finished, only the asset that it needs.
};

/// What a worker prints when it is started with no arguments.
struct ConverterIdentity {
    static auto members(auto& self) { return std::tie(self.digest, self.files); }

    Digest digest; ///< Of its code, and that of each library that shapes a result.
    std::vector<std::string> files;
};

/// Whole messages over a socket.
class WorkerChannel {
public:
    explicit WorkerChannel(Descriptor socket) : socket_(std::move(socket)) {}

    int descriptor() const { return socket_; }

    /// A failure shows at the next receive().
    template <class Message>
    void send(const Message& message) {
        sendBytes(toArchive(message));
    }
    /// Nothing if the other side has gone.
    template <class Message>
    std::optional<Message> receive() {
        const std::optional<std::string> bytes = receiveBytes();
        return bytes ? fromArchive<Message>(*bytes) : std::nullopt;
    }

private:
    void sendBytes(const std::string& message) const;
    std::optional<std::string> receiveBytes() const;

    Descriptor socket_;
};

} // namespace kiln
