#include <imgui.h>
#include <imgui_stdlib.h>

#include "tools/common/text.h"
#include "tools/editor/shell.h"

namespace kiln {

namespace fs = std::filesystem;

void Shell::draw(float seconds) {
    // One frame lets a box that was being typed in hand over its text.
    const std::vector<std::function<void()>> due = std::exchange(deferred_, {});
    startEditor();
    takeShortcuts();
    drawMenus();
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    ImGui::SetNextWindowPos(screen.WorkPos);
    ImGui::SetNextWindowSize(screen.WorkSize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("window", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(3);
    if (showsDiskNotice_) drawDiskNotice();
    if (editor_) {
        const bool hasProblems = !editor_->problems.empty() && !editor_->listsProblems();
        const float below = hasProblems ? ui::em(problemsEms_ + 0.4F) : 0;
        ImGui::BeginChild("editor", {0, -below}, false,
                          ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                              ImGuiWindowFlags_NoScrollWithMouse);
        editor_->draw(seconds);
        ImGui::EndChild();
        if (hasProblems) ui::splitter("problems splitter", false, problemsEms_, -1);
        if (hasProblems) ui::pane("problems", {0, 0}, [&] { drawProblems(); });
    } else {
        ui::pane("start", {0, 0}, [&] { file_ ? drawBrokenFile() : drawWelcome(); });
    }
    drawQuestion();
    if (questions_.empty()) browser_.draw();
    if (questions_.empty()) picker_.draw();
    ImGui::End();
    finishFrame(seconds);
    for (const std::function<void()>& step : due) attempt(step);
}

void Shell::drawFileMenu() {
    const bool canSave = file_ && file_->document() != nullptr;
    for (const EditorKind::Template& start : kind_.templates) {
        if (ui::menuItem("New " + start.label + "…", &start == kind_.templates.data() ? "Ctrl+N" : nullptr))
            create(start);
    }
    if (ui::menuItem("Open…", "Ctrl+O")) browse();
    if (ui::beginMenu("Open recent", !preferences_.recentFiles.empty())) {
        for (const std::string& path : preferences_.recentFiles) {
            if (ui::menuItem(path)) open(path);
        }
        ImGui::EndMenu();
    }
    if (kind_.samples != nullptr && ui::beginMenu("Open a sample")) {
        for (const fs::path& path : samples()) {
            if (ui::menuItem(path.stem())) open(path);
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    if (ui::menuItem("Save", "Ctrl+S", false, canSave)) save();
    if (ui::menuItem("Save as…", "Ctrl+Shift+S", false, canSave)) saveAs();
    ImGui::Separator();
    if (ui::menuItem("Close", "Ctrl+W", false, file_ != nullptr)) onceSaved([this] { close(); });
    if (ui::menuItem("Quit", "Ctrl+Q")) quit();
}

void Shell::drawEditMenu() {
    Document* document = file_ ? file_->document() : nullptr;
    const std::string* undo = document != nullptr ? document->undoName() : nullptr;
    if (ui::menuItem(undo != nullptr ? "Undo " + *undo : "Undo", "Ctrl+Z", false, undo != nullptr) &&
        undo != nullptr)
        document->undo();
    const std::string* redo = document != nullptr ? document->redoName() : nullptr;
    if (ui::menuItem(redo != nullptr ? "Redo " + *redo : "Redo", "Ctrl+Y", false, redo != nullptr) &&
        redo != nullptr)
        document->redo();
    ImGui::Separator();
    if (ui::menuItem("Larger text", "Ctrl++")) setZoom(zoom() + 0.25F);
    if (ui::menuItem("Smaller text", "Ctrl+-")) setZoom(zoom() - 0.25F);
}

void Shell::drawMenus() {
    if (!ImGui::BeginMainMenuBar()) return;
    const auto menu = [](const char* label, const std::function<void()>& content) {
        if (!ui::beginMenu(label)) return;
        content();
        ImGui::EndMenu();
    };
    menu("File", [&] { drawFileMenu(); });
    menu("Edit", [&] { drawEditMenu(); });
    if (editor_) editor_->drawMenus();
    menu("Help", [&] {
        for (std::string_view rest = kind_.help; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            ui::text(line.substr(0, line.find('\t')), ui::kAccent);
            ImGui::SameLine(ui::em(13));
            ui::text(line.substr(line.find('\t') + 1));
        }
    });
    ImGui::Dummy({ui::em(1), 0});
    if (file_)
        ui::text(file_->name() + (file_->isDirty() ? "  ● unsaved" : ""),
                 file_->isDirty() ? ui::kAccent : ui::kDim);
    if (announcementLeft_ > 0) ui::text("    " + announcement_, ui::kCaution);
    ImGui::EndMainMenuBar();
}

void Shell::drawWelcome() {
    ImGui::SetCursorPosY(ui::em(4));
    ImGui::Indent(std::max(ImGui::GetWindowWidth() / 2 - ui::em(21), 1.0F));
    ui::text(kind_.program, ui::kAccent);
    ui::text(kind_.purpose);
    ImGui::Dummy({0, ui::em(0.6F)});
    for (const EditorKind::Template& start : kind_.templates) {
        if (ui::button("New " + start.label + "…")) create(start);
        ImGui::SameLine();
    }
    if (ui::button("Open…")) browse();
    ImGui::SameLine();
    ui::text("or drop a file on this window.", ui::kDim);
    ImGui::Dummy({0, ui::em(0.6F)});
    if (kind_.samples != nullptr) {
        ImGui::BeginGroup();
        ui::text("Samples", ui::kDim);
        for (const fs::path& path : samples()) {
            if (ui::selectable(path.stem(), false, 0, 0, ui::em(12))) open(path);
        }
        ImGui::EndGroup();
        ImGui::SameLine(0, ui::em(2));
    }
    ImGui::BeginGroup();
    ui::text(preferences_.recentFiles.empty() ? "" : "Recent", ui::kDim);
    for (const std::string& path : preferences_.recentFiles) {
        if (ui::selectable(path, false, 0, 0, ui::em(30))) open(path);
    }
    ImGui::EndGroup();
}

void Shell::drawBrokenFile() {
    for (const Diagnostic& error : file_->errors()) ui::wrappedText(error.toString(), ui::kFault);
    const size_t line = file_->errors().empty() ? 0 : file_->errors()[0].place.line;
    std::string_view quoted = brokenText_;
    for (size_t skipped = 1; skipped < line; ++skipped) quoted.remove_prefix(quoted.find('\n') + 1);
    if (line > 0)
        ui::text(fmt::format("{}: {:.200}", line, trim(quoted.substr(0, quoted.find('\n')))), ui::kCaution);
    if (ui::button("Try again")) file_->replaceContent(brokenText_);
    ImGui::SameLine();
    ui::text("Mend it here or in another program. Nothing is written until you save.", ui::kDim);
    ImGui::InputTextMultiline("##text", &brokenText_, {-1, -1}, ImGuiInputTextFlags_AllowTabInput);
    markControl("broken text");
}

void Shell::drawDiskNotice() {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, IM_COL32(92, 68, 16, 255));
    ui::pane(
        "notice", {0, ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y},
        [&] {
            ImGui::AlignTextToFramePadding();
            ui::text("Another program has changed or removed this file.");
            ImGui::SameLine();
            if (ui::button("Reload", "Undo brings your version back.")) {
                attempt([&] {
                    file_->reload();
                    if (file_->document() == nullptr)
                        brokenText_ = decodeTextFile(asBytes(file_->savedBytes()));
                });
            }
            ImGui::SameLine();
            if (ui::button("Keep mine", "The next save replaces what is on disk.")) file_->ignoreDiskChange();
        },
        ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleColor();
    showsDiskNotice_ = file_->changedOnDisk();
}

void Shell::drawProblems() {
    ImGuiListClipper clipper;
    for (clipper.Begin(int(editor_->problems.size())); clipper.Step();) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            Diagnostic problem = editor_->problems[size_t(index)];
            const bool isHere = problem.place.file == file_->path();
            problem.place.file = fs::path(problem.place.file).filename();
            const bool picked =
                ui::selectable(problem.toString(), false, 0,
                               problem.severity == Severity::Error ? ui::kFault : ui::kCaution);
            ui::tooltip(problem.message);
            if (!picked || !isHere) continue;
            const auto elements = file_->document()->tree().elements();
            const auto after = std::ranges::upper_bound(elements, problem.place.line, {},
                                                        [](const auto& element) { return element.second; });
            if (after != elements.begin()) editor_->reveal(after[-1].first);
        }
    }
}

void Shell::drawQuestion() {
    if (questions_.empty()) return;
    const Question question = questions_.front();
    std::function<void()> chosen;
    const bool isOpen = ui::dialog(question.title, {32, 0}, [&] {
        ui::wrappedText(question.text);
        ImGui::Dummy({0, ui::em(0.4F)});
        for (const auto& [label, answer] : question.answers) {
            if (label == question.answers[0].first ? ui::defaultButton(label) : ui::button(label))
                chosen = answer;
            ImGui::SameLine();
        }
        return chosen != nullptr;
    });
    if (!isOpen) questions_.pop_front();
    if (chosen) deferred_.push_back(chosen);
}

} // namespace kiln
