#include "runtime/net/match.h"

#include <fmt/format.h>

#include <ctime>

namespace kiln::net {

Wording wordingOf(Reason reason) {
    constexpr Wording kReasons[] = {
        {"otherVersion", "The host runs another version of Kiln. All need the same."},
        {"otherPack", "The host has another game, or another bake of this one. All need the same pack."},
        {"wrongPassword", "The password is wrong."},
        {"tooManyTries", "There have been too many tries from here. Wait a little."},
        {"nameTaken", "Another player has that name."},
        {"full", "Every seat is taken."},
        {"started", "That game has started. Only its own players can return, under the names that they had."},
        {"wrongToken", "That game has started, and this machine's token fits none of its seats."},
        {"removed", "The host has removed you from the game."},
        {"replaced", "Another program has taken your seat with its token."},
        {"tooSlow", "This machine fell a minute behind the others."},
        {"outOfStep", "This machine's game kept differing from the host's."},
        {"badMessage", "The host could not accept a message from this machine."},
        {"hostLeft", "The host has ended the game."},
        {"finished", "The network game is over."},
        {"noAnswer", "No host answers there. Check the address, and that UDP can reach its port."},
        {"hostLost", "The connection to the host is lost."},
        {"badHost", "The host sent something that this machine cannot accept."}};
    static_assert(std::size(kReasons) == size_t(Reason::BadHost) + 1);
    return kReasons[size_t(reason)];
}

Wording wordingOf(Remark::Kind kind) {
    constexpr Wording kKinds[] = {{"said", "says"},
                                  {"joined", "has joined"},
                                  {"left", "has left"},
                                  {"dropped", "has dropped out"},
                                  {"handedOver", "is played by the computer"},
                                  {"returned", "is back"},
                                  {"mended", "fell out of step, so all resume from the host's game"},
                                  {"tooFast", "writes too fast, so that line was not passed on"}};
    static_assert(std::size(kKinds) == size_t(Remark::Kind::TooFast) + 1);
    return kKinds[size_t(kind)];
}

Identity identityOf(const Session& session) {
    return {KILN_NETWORK_VERSION, session.content()};
}

bool Match::standsStill() const {
    const Screens& screens = session_.game().screens;
    return std::ranges::any_of(screens.opened(), [&](const OpenScreen& open) {
        return open.owner.seat == 0 && screens.ui().screens[open.screen].has(kScreenPauses);
    });
}

Status Match::resume(Bytes snapshot, Session::Role role, bool continues) {
    const std::clock_t start = std::clock();
    Status resumed = session_.resumeShared(snapshot, role, continues);
    if (!resumed) return resumed;
    actions_ = {};
    resumeCost_ = {uint32_t(session_.frames()), snapshot.size(),
                   double(std::clock() - start) / CLOCKS_PER_SEC};
    return {};
}

void Match::reportMismatch(std::string_view whose, uint32_t frame) {
    hadMismatch_ = true;
    const std::filesystem::path file =
        session_.sharedFolder() / fmt::format("mismatch-{}.kreplay", overview_.ownSeat);
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    const Status written = session_.writeRecording(file);
    listener_.onProblem(fmt::format("error: {} game differs from the host's at frame {}; {}", whose, frame,
                                    written ? fmt::format("its replay at this machine is '{}'", file.native())
                                            : fmt::format("no replay could be written to '{}': {}",
                                                          file.native(), written.error().message)));
}

void Match::end(Farewell farewell) {
    if (!ending_) ending_ = std::move(farewell);
    overview_.phase = Phase::Ended;
}

} // namespace kiln::net
