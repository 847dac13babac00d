#include "tools/bake/messages.h"

#include <sys/socket.h>

namespace kiln {

void WorkerChannel::sendBytes(const std::string& message) const {
    const std::string withLength = toArchive(message);
    for (std::string_view bytes = withLength; !bytes.empty();) {
        const ssize_t count = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) return;
        bytes.remove_prefix(size_t(std::max<ssize_t>(count, 0)));
    }
}

std::optional<std::string> WorkerChannel::receiveBytes() const {
    const auto fill = [&](std::span<char> rest) {
        while (!rest.empty()) {
            const ssize_t count = read(socket_, rest.data(), rest.size());
            if (count == 0 || (count < 0 && errno != EINTR)) return false;
            rest = rest.subspan(size_t(std::max<ssize_t>(count, 0)));
        }
        return true;
    };
    std::array<char, 4> length{};
    if (!fill(length)) return std::nullopt;
    std::string bytes(std::bit_cast<uint32_t>(length), '\0');
    return fill(bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace kiln
