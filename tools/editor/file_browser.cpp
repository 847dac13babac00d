#include "tools/editor/file_browser.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "tools/common/text.h"
#include "tools/editor/controls.h"

namespace kiln {

namespace fs = std::filesystem;

void FileBrowser::open(Request request) {
    request_ = std::move(request);
    std::error_code error;
    const bool isFolder = fs::is_directory(request_->start, error);
    enter(isFolder ? request_->start : request_->start.parent_path());
    name_ = isFolder ? "" : request_->start.filename();
}

void FileBrowser::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(fs::absolute(folder / "."), error);
    entries_ = {"../"};
    for (fs::directory_iterator entry(folder_, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        std::error_code unreadable;
        const bool isFolder = entry->is_directory(unreadable);
        if (!name.starts_with('.') && (isFolder || lowercase(name).ends_with(request_->extension)))
            entries_.push_back(name + (isFolder ? "/" : ""));
    }
    std::ranges::sort(entries_.begin() + 1, entries_.end(), {}, [](const std::string& name) {
        return std::pair(!name.ends_with('/'), lowercase(name));
    });
    notice_ = error ? error.message() : "";
    mayReplace_.clear();
    wantsFocus_ = true;
}

bool FileBrowser::submit() {
    const char* home = std::getenv("HOME");
    fs::path path =
        name_.starts_with("~/") && home != nullptr ? fs::path(home) / name_.substr(2) : folder_ / name_;
    std::error_code error;
    wantsFocus_ = true;
    if (fs::is_directory(path, error)) {
        enter(path);
        name_.clear();
        return false;
    }
    if (request_->saves && !lowercase(name_).ends_with(request_->extension)) path += request_->extension;
    const bool exists = fs::exists(path, error);
    if (!exists && !request_->saves) notice_ = "There is no such file.";
    if (exists && request_->saves) notice_ = path.filename().native() + " exists. Save again to replace it.";
    if (request_->saves ? exists && std::exchange(mayReplace_, path) != path : !exists) return false;
    if (request_->saves) fs::create_directories(path.parent_path(), error);
    chosen_ = path;
    return true;
}

bool FileBrowser::drawContent() {
    ui::wrappedText(folder_.native(), ui::kDim);
    bool submits = false;
    std::optional<fs::path> next;
    ui::pane("files", {0, -ImGui::GetFrameHeightWithSpacing() * 2}, [&] {
        for (const std::string& entry : entries_) {
            if (!ui::selectable(entry, entry == name_, ImGuiSelectableFlags_AllowDoubleClick,
                                entry.ends_with('/') ? ui::kAccent : 0))
                continue;
            if (entry.ends_with('/') && !ImGui::IsMouseDoubleClicked(0)) next = folder_ / entry;
            if (entry.ends_with('/')) continue;
            name_ = entry;
            submits = ImGui::IsMouseDoubleClicked(0);
        }
    });
    if (next) enter(*next);
    if (std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    submits |=
        ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    submits |= ui::button(request_->saves ? "Save" : "Open");
    ImGui::SameLine();
    const bool cancels = ui::button("Cancel");
    ImGui::SameLine();
    ui::text(notice_, ui::kCaution);
    return cancels || (submits && submit());
}

void FileBrowser::draw() {
    if (!request_ || ui::dialog(request_->title, {40, 28}, [&] { return drawContent(); })) return;
    const Request finished = *std::exchange(request_, std::nullopt);
    if (const std::optional<fs::path> path = std::exchange(chosen_, std::nullopt)) finished.onChosen(*path);
}

} // namespace kiln
