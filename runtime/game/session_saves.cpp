#include <fmt/format.h>

#include "runtime/game/game_files.h"
#include "runtime/game/session.h"

namespace kiln {

namespace fs = std::filesystem;

fs::path Session::pathOfSave(const std::string& name) const {
    return isSaveName(name) ? options_.saveFolder / (name + std::string(kSaveExtension)) : fs::path(name);
}

void Session::listSaves() {
    std::error_code absent;
    for (fs::directory_iterator entry(options_.saveFolder, absent), end; entry != end;
         entry.increment(absent)) {
        if (entry->path().extension() == kSaveExtension) facts_.saves.insert(entry->path().stem());
    }
}

void Session::writeSave(PlainWriter& out) {
    out.text(levelName_);
    PlainWriter state;
    game().save(state);
    out.block(state.bytes());
    out.write(players());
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
    PlainWriter out;
    writeSave(out);
    if (!writeKeepingDamaged(pathOfSave(name), out.bytes())) return false;
    if (facts_.saves.insert(name).second && isRecording_) recorder_->addSave(name);
    listener_.onNotice("Saved");
    return true;
}

bool Session::load(const std::string& name) {
    if (replayer_) return false;
    const fs::path path = pathOfSave(name);
    const Result<std::vector<std::byte>> content = readGameFile(path, FileKind::Save);
    const Status resumed = content ? resumeFrom(*pack_, *content, false) : content.error();
    if (!resumed) complain(fmt::format("{}: error: {}", path.native(), resumed.error().message));
    if (!resumed) return false;
    if (isRecording_) recorder_->addLoad(*content);
    return true;
}

Status Session::resumeFrom(Pack& pack, Bytes save, bool continues) {
    bool damaged = false;
    PlainReader in(save, damaged);
    std::string level(in.text());
    const Bytes state = in.block();
    const auto playerCount = in.read<uint32_t>();
    in.require(playerCount <= kMaxSeats);
    Result<std::unique_ptr<Running>> next =
        damaged ? Error{"it is damaged; use another"} : prepare(pack, level, playerCount);
    if (!next) return next.error();
    std::set<std::string> notes;
    if (Status resumed = (*next)->game.resume(state, notes); !resumed) return resumed;
    switchTo(std::move(*next), std::move(level), continues);
    pack_ = &pack;
    listener_.onNotice(fmt::format("{}{}{}", continues ? "Reloaded" : "Loaded", notes.empty() ? "" : ", but ",
                                   fmt::join(notes, "; ")));
    return {};
}

Status Session::reload(Pack& pack) {
    PlainWriter out;
    writeSave(out);
    Status resumed = resumeFrom(pack, out.bytes(), true);
    if (resumed && std::exchange(isRecording_, false))
        listener_.onNotice("The recording ends here, since the game has changed");
    return resumed;
}

} // namespace kiln
