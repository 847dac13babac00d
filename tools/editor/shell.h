#pragma once

#include "tools/editor/editor.h"

namespace kiln {

/// All that the editors share: menus, files, undo, problems, and seeing that no work is lost.
class Shell {
public:
    explicit Shell(EditorKind kind);

    /// Each asks first if there are unsaved changes.
    void open(const std::filesystem::path& path);
    void quit();

    /// Between UiContext's beginFrame and endFrame.
    void draw(float seconds);
    /// For times when nothing is drawn. Returns whether there is now something new to draw.
    bool poll();
    bool isAnimating() const;
    bool isWaiting() const { return editor_ && editor_->isWaiting(); }
    bool hasQuit() const { return hasQuit_; }
    std::string title() const;
    float zoom() const { return preferences_.zoom; }
    OpenFile* file() const { return file_.get(); }
    Editor* editor() const { return editor_.get(); }

private:
    void openNow(const std::filesystem::path& path);
    void close();
    void startEditor();
    void create(const EditorKind::Template& start);
    void browse();
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void onceSaved(const std::function<void()>& then);
    void offerRecovery();
    void attempt(const std::function<void()>& step);
    void setZoom(float zoom);
    void protect();
    std::vector<std::filesystem::path> samples() const;
    /// Where a dialog for files starts.
    std::filesystem::path workingFolder() const;

    void drawMenus();
    void drawFileMenu();
    void drawEditMenu();
    void takeShortcuts();
    void drawWelcome();
    void drawBrokenFile();
    void drawDiskNotice();
    void drawProblems();
    void drawQuestion();
    void finishFrame(float seconds);

    EditorKind kind_;
    Preferences preferences_;
    FileBrowser browser_;
    AssetPicker picker_;
    std::unique_ptr<OpenFile> file_;
    std::unique_ptr<Editor> editor_;
    std::deque<Question> questions_;
    /// What must wait for the next frame, when no control is in the middle of an edit.
    std::vector<std::function<void()>> deferred_;
    std::string brokenText_;
    std::string announcement_;
    std::string editedRoot_;
    float announcementLeft_ = 0;
    float unprotectedSeconds_ = 0;
    float problemsEms_ = 5;
    unsigned lastActive_ = 0;
    bool showsDiskNotice_ = false;
    bool hasQuit_ = false;
};

/// Opens a window and runs an editor in it until the user quits. Returns the exit code.
int runEditor(EditorKind kind, const std::string& path);

} // namespace kiln
