#include <fmt/format.h>

#include "runtime/game/game_files.h"
#include "runtime/game/session.h"

namespace kiln {

namespace fs = std::filesystem;

fs::path Session::pathOfSave(const std::string& name) const {
    if (!isSaveName(name)) return name;
    return (role_ == Role::Alone ? options_.saveFolder : sharedFolder()) /
           (name + std::string(kSaveExtension));
}

std::set<std::string, std::less<>> Session::listSaves(const fs::path& folder) {
    std::set<std::string, std::less<>> names;
    std::error_code absent;
    for (fs::directory_iterator entry(folder, absent), end; entry != end; entry.increment(absent)) {
        if (entry->path().extension() == kSaveExtension && isSaveName(entry->path().stem().native()))
            names.insert(entry->path().stem());
    }
    return names;
}

void Session::writeSave(Game& game, std::string_view level, PlainWriter& out) {
    out.text(level);
    PlainWriter state;
    game.save(state);
    out.block(state.bytes());
    out.write(game.players());
}

bool Session::writeKeepingDamaged(const fs::path& path, Bytes content) {
    std::error_code failed;
    // Someone may yet mend it, or a newer Kiln read it.
    if (fs::exists(path, failed) && !readGameFile(path, FileKind::Save)) {
        fs::path kept = path.native() + ".damaged";
        for (int number = 2; fs::exists(kept, failed); ++number)
            kept = fmt::format("{}.damaged{}", path.native(), number);
        fs::copy_file(path, kept, failed);
    }
    const Status written = failed ? Error{failed.message() + "; check the folder"}
                                  : writeGameFile(path, FileKind::Save, content);
    if (!written) complain(fmt::format("{}: error: {}", path.native(), written.error().message));
    return bool(written);
}

bool Session::save(const std::string& name) {
    if (replayer_) return false;
    if (role_ == Role::Guest) return listener_.onNotice("Only the host can save the game"), false;
    PlainWriter out;
    writeSave(game(), levelName_, out);
    if (!writeKeepingDamaged(pathOfSave(name), out.bytes())) return false;
    if (role_ == Role::Alone && facts_.saves.insert(name).second && isRecording_) recorder_->addSave(name);
    listener_.onNotice("Saved");
    return true;
}

bool Session::load(const std::string& name) {
    if (replayer_) return false;
    if (role_ == Role::Guest) return listener_.onNotice("Only the host can load a game"), false;
    const fs::path path = pathOfSave(name);
    const Result<std::vector<std::byte>> content = readGameFile(path, FileKind::Save);
    if (content && role_ == Role::Host) return loaded_ = *content, true;
    const Status resumed = content ? resumeFrom(*pack_, *content, false) : content.error();
    if (!resumed) complain(fmt::format("{}: error: {}", path.native(), resumed.error().message));
    if (!resumed) return false;
    if (isRecording_) recorder_->addLoad(*content);
    return true;
}

Result<std::unique_ptr<Session::Running>> Session::restore(Pack& pack, Bytes save,
                                                           std::set<std::string>& notes) {
    bool damaged = false;
    PlainReader in(save, damaged);
    const std::string level(in.text());
    const Bytes state = in.block();
    const auto playerCount = in.read<uint32_t>();
    in.require(playerCount <= kMaxSeats);
    Result<std::unique_ptr<Running>> next =
        damaged ? Error{"it is damaged; use another"} : prepare(pack, level, playerCount);
    if (!next) return next.error();
    if (const Status resumed = (*next)->game.resume(state, notes); !resumed) return resumed.error();
    return next;
}

Status Session::resumeFrom(Pack& pack, Bytes save, bool continues) {
    std::set<std::string> notes;
    Result<std::unique_ptr<Running>> next = restore(pack, save, notes);
    if (!next) return next.error();
    bool damaged = false;
    switchTo(std::move(*next), std::string(PlainReader(save, damaged).text()), continues);
    pack_ = &pack;
    listener_.onNotice(fmt::format("{}{}{}", continues ? "Reloaded" : "Loaded", notes.empty() ? "" : ", but ",
                                   fmt::join(notes, "; ")));
    return {};
}

Status Session::reload(Pack& pack) {
    PlainWriter out;
    writeSave(game(), levelName_, out);
    Status resumed = resumeFrom(pack, out.bytes(), true);
    if (resumed && std::exchange(isRecording_, false))
        listener_.onNotice("The recording ends here, since the game has changed");
    return resumed;
}

} // namespace kiln
