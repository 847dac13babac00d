#include "tools/editor/shell.h"

#include <imgui_internal.h>

#include "runtime/core/staged_file.h"
#include "tools/common/text.h"
#include "tools/common/xml_document.h"

// What the shell does. shell_panes.cpp is how it looks.
namespace kiln {

namespace fs = std::filesystem;

Shell::Shell(EditorKind kind) : kind_(std::move(kind)), preferences_(Preferences::load(kind_.program)) {
    offerRecovery();
}

std::string Shell::title() const {
    return file_ ? fmt::format("{}{} - {}", file_->isDirty() ? "* " : "", file_->name(), kind_.program)
                 : kind_.program;
}

void Shell::attempt(const std::function<void()>& step) {
    Diagnostics failures;
    recordFailures(file_ ? file_->path().native() : kind_.program, failures, step);
    for (const Diagnostic& failure : failures.all())
        questions_.push_back({"That did not work", failure.toString(), {{"OK", [] {}}}});
}

void Shell::offerRecovery() {
    for (const RecoveryCopy::Orphan& orphan : RecoveryCopy::findOrphans(kind_.program)) {
        const auto recover = [this, orphan] {
            onceSaved([this, orphan] {
                // If the file has gone too, the copy is all that there is.
                if (!fs::exists(orphan.path))
                    orThrow(writeFileAtomically(orphan.path, asBytes(orphan.content)), orphan.path);
                openNow(orphan.path);
                if (!file_->recover(orphan))
                    throw InputError({orphan.copy},
                                     "the recovered copy is damaged; take what you can from it by hand");
                orThrow(file_->protect(), orphan.path);
                orphan.discard();
            });
        };
        questions_.push_back(
            {"Recover unsaved work",
             fmt::format("{} ended without saving changes to\n{}", kind_.program, orphan.path),
             {{"Recover", recover}, {"Ask me later", [] {}}, {"Throw them away", [orphan] {
                                                                  orphan.discard();
                                                              }}}});
    }
}

void Shell::onceSaved(const std::function<void()>& then) {
    ImGui::ClearActiveID();
    deferred_.emplace_back([this, then] {
        const bool hasMendedText = file_ && file_->document() == nullptr &&
                                   brokenText_ != decodeTextFile(asBytes(file_->savedBytes()));
        if (hasMendedText)
            return questions_.push_back({"Unsaved changes",
                                         "Your repairs cannot be saved until the file is well formed.",
                                         {{"Cancel", [] {}}, {"Don't save", then}}});
        if (!file_ || !file_->isDirty()) return then();
        questions_.push_back(
            {"Unsaved changes",
             fmt::format("Save the changes to {}?", file_->name()),
             {{"Save", [this, then] { save(then); }}, {"Don't save", then}, {"Cancel", [] {}}}});
    });
}

void Shell::open(const fs::path& path) {
    onceSaved([this, path] { openNow(path); });
}

void Shell::quit() {
    if (!questions_.empty() && questions_.back().title == "Unsaved changes") return;
    onceSaved([this] {
        close();
        hasQuit_ = true;
    });
}

void Shell::close() {
    editor_.reset();
    if (file_) file_->abandon();
    file_.reset();
    showsDiskNotice_ = false;
}

void Shell::openNow(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error))
        return browser_.open({"Open", path, ".xml", false, [this](const fs::path& chosen) { open(chosen); }});
    auto file = std::make_unique<OpenFile>(path, kind_.program,
                                           kind_.makeCompanions ? kind_.makeCompanions() : nullptr);
    file->isUntitled = std::ranges::any_of(
        samples(), [&](const fs::path& sample) { return fs::equivalent(sample, path, error); });
    if (file->document() != nullptr &&
        std::ranges::count(kind_.roots, lowercase(file->document()->root().text.name)) == 0)
        throw InputError({path}, "its root is <{}>; {} opens <{}>", file->document()->root().text.name,
                         kind_.program, fmt::join(kind_.roots, ">, <"));
    close();
    file_ = std::move(file);
    brokenText_ = file_->document() == nullptr ? decodeTextFile(asBytes(file_->savedBytes())) : "";
    if (file_->isUntitled) return;
    preferences_.noteOpened(file_->path());
    preferences_.save(kind_.program);
}

/// A reload, an undo or a repair can change what kind of file it is.
void Shell::startEditor() {
    const std::string root =
        file_ && file_->document() != nullptr ? lowercase(file_->document()->root().text.name) : "";
    if (root.empty() || (editor_ && root == editedRoot_)) return;
    editedRoot_ = root;
    editor_.reset();
    editor_ =
        kind_.make({*file_, browser_, picker_, [this](const std::function<void()>& step) { attempt(step); },
                    [this](std::string words) {
                        announcement_ = std::move(words);
                        announcementLeft_ = 5;
                    },
                    [this](Question question) { questions_.push_back(std::move(question)); },
                    [this] { drawProblems(); }});
}

void Shell::create(const EditorKind::Template& start) {
    // Paths in a file count from its folder, so it needs one from the first.
    const auto write = [this, start](const fs::path& path) {
        onceSaved([this, start, path] {
            if (start.write) return openNow(start.write(path));
            orThrow(writeFileAtomically(path, asBytes(start.content)), path);
            openNow(path);
        });
    };
    browser_.open({"New " + start.label, workingFolder() / (start.label + start.extension), start.extension,
                   true, write});
}

fs::path Shell::workingFolder() const {
    return file_ && !file_->isUntitled ? file_->path().parent_path() : fs::current_path();
}

void Shell::browse() {
    browser_.open({"Open", workingFolder(), ".xml", false, [this](const fs::path& path) { open(path); }});
}

void Shell::save(const std::function<void()>& then) {
    if (file_->isUntitled) return saveAs(then);
    const auto write = [this, then] {
        if (const Status saved = file_->save(); !saved) {
            return questions_.push_back(
                {"Not saved",
                 fmt::format("{}: {}\n\nThe old file is whole, and your changes are still here.",
                             file_->path().native(), saved.error().message),
                 {{"Save as…", [this] { saveAs(); }}, {"OK", [] {}}}});
        }
        announcement_ = "Saved.";
        announcementLeft_ = 2;
        if (then) then();
    };
    ImGui::ClearActiveID();
    deferred_.emplace_back([this, write] {
        if (!file_->changedOnDisk()) return write();
        questions_.push_back(
            {"Changed on disk",
             "Another program has changed this file. Saving would replace its changes with yours.",
             {{"Cancel", [] {}}, {"Save as…", [this] { saveAs(); }}, {"Replace", write}}});
    });
}

void Shell::saveAs(const std::function<void()>& then) {
    browser_.open({"Save as", workingFolder() / file_->path().filename(), ".xml", true,
                   [this, then](const fs::path& path) {
                       attempt([&] {
                           orThrow(file_->saveAs(path), path);
                           editor_.reset();
                           preferences_.noteOpened(file_->path());
                           preferences_.save(kind_.program);
                           if (then) deferred_.push_back(then);
                       });
                   }});
}

void Shell::setZoom(float zoom) {
    preferences_.zoom = std::clamp(zoom, 0.5F, 4.0F);
    preferences_.save(kind_.program);
}

std::vector<fs::path> Shell::samples() const {
    std::vector<fs::path> found;
    if (kind_.samples == nullptr) return found;
    Diagnostics absent;
    recordFailures("", absent, [&] {
        for (const fs::directory_entry& entry : fs::directory_iterator(findInstalled({kind_.samples}))) {
            const Result<MappedFile> file =
                entry.path().extension() == ".xml" ? MappedFile::open(entry.path()) : Error{};
            if (file && std::ranges::count(kind_.roots, peekXmlRoot(file->bytes())) > 0)
                found.push_back(entry.path());
        }
    });
    std::ranges::sort(found);
    return found;
}

void Shell::takeShortcuts() {
    const ImGuiIO& io = ImGui::GetIO();
    Document* document = file_ ? file_->document() : nullptr;
    const bool isFree = !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!isFree && ImGui::IsKeyPressed(kUiEscape) && ImGui::GetTopMostPopupModal() == nullptr)
        ImGui::ClosePopupToLevel(0, true);
    if (editor_ && editor_->takesKeyboard()) return;
    // These two work in the middle of typing too.
    if (isFree && io.KeyCtrl && ImGui::IsKeyPressed('S', false) && document != nullptr)
        io.KeyShift ? saveAs() : save();
    if (isFree && io.KeyCtrl && ImGui::IsKeyPressed('Q', false)) quit();
    if (ui::shortcut('N', true)) create(kind_.templates[0]);
    if (ui::shortcut('O', true)) browse();
    if (ui::shortcut('W', true)) onceSaved([this] { close(); });
    if (ui::shortcut('=', true) || ui::shortcut('=', true, true)) setZoom(zoom() + 0.25F);
    if (ui::shortcut('-', true)) setZoom(zoom() - 0.25F);
    if (document != nullptr && ui::shortcut('Z', true)) document->undo();
    if (document != nullptr && (ui::shortcut('Y', true) || ui::shortcut('Z', true, true))) document->redo();
}

void Shell::finishFrame(float seconds) {
    announcementLeft_ -= seconds;
    const ImGuiID active = ImGui::GetActiveID();
    const ImGuiID before = std::exchange(lastActive_, active);
    if (!file_ || file_->document() == nullptr) return;
    if (active == 0) showsDiskNotice_ = file_->changedOnDisk();
    if (active == 0 || (before != 0 && before != active)) file_->document()->finishStep();
    unprotectedSeconds_ = file_->isProtected() ? 0 : unprotectedSeconds_ + seconds;
    // A large file takes long enough to write that doing so after every click would be felt.
    const bool isSmall = file_->savedBytes().size() < 1'000'000;
    if ((active == 0 && isSmall) || unprotectedSeconds_ > 2) protect();
}

void Shell::protect() {
    if (const Status kept = file_->protect(); !kept) {
        announcement_ = "No copy could be kept for crashes, so save soon: " + kept.error().message;
        announcementLeft_ = 10;
    }
}

bool Shell::poll() {
    if (!file_) return false;
    protect();
    const bool hasNews = editor_ && editor_->poll();
    const bool changed = file_->changedOnDisk();
    return std::exchange(showsDiskNotice_, changed) != changed || hasNews;
}

bool Shell::isAnimating() const {
    return !deferred_.empty() || announcementLeft_ > 0 || picker_.isBusy() ||
           (editor_ && editor_->isAnimating());
}

} // namespace kiln
