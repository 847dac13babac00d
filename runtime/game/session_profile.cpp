// What a game keeps from one play to the next, whichever save is loaded.
#include <fmt/format.h>

#include "runtime/game/game_files.h"
#include "runtime/game/session.h"

namespace kiln {
namespace {

constexpr std::string_view kProfileFile = "profile.kprofile";

} // namespace

Status Session::takeProfile(Bytes content) {
    bool damaged = false;
    KeptValues kept;
    for (PlainReader in(content, damaged); in.hasMore();) {
        const std::string name(in.text());
        const Bytes value = in.block();
        kept[name].assign(value.begin(), value.end());
    }
    if (damaged) return Error{"it is damaged"};
    facts_.kept = std::move(kept);
    return {};
}

void Session::readProfile() {
    const std::filesystem::path path = options_.saveFolder / kProfileFile;
    std::error_code absent;
    if (!std::filesystem::exists(path, absent)) return;
    const Result<std::vector<std::byte>> content = readGameFile(path, FileKind::Save);
    if (!content || !takeProfile(*content)) {
        return listener_.onNotice(
            fmt::format("The profile '{}' is damaged, so the game starts without it", path.native()));
    }
    if (isRecording_) recorder_->addProfile(*content);
}

void Session::writeProfile(PlainWriter& out) const {
    for (const auto& [name, value] : facts_.kept) {
        out.text(name);
        out.block(value);
    }
}

void Session::updateProfile() {
    if (game().requests.kept.empty()) return;
    for (auto& [name, value] : std::exchange(game().requests.kept, {})) facts_.kept[name] = std::move(value);
    if (replayer_ || role_ == Role::Guest) return;
    PlainWriter out;
    writeProfile(out);
    writeKeepingDamaged(options_.saveFolder / kProfileFile, out.bytes());
}

} // namespace kiln
