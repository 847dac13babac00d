#pragma once

#include "runtime/render/headless_context.h"
#include "tests/support/scratch_folder.h"
#include "tools/editor/shell.h"

namespace kiln::test {

/// Runs an editor with no window, and works it through ImGui's input as a user would.
class Driver {
public:
    /// The user's settings and recovery copies go in `folder` too.
    Driver(const ScratchFolder& folder, EditorKind kind, const std::string& file = "");

    /// Draws until all input is taken and the layout is steady.
    void settle();
    void drawFrame();

    bool shows(const std::string& control) const { return ui.places.contains(control); }
    /// Throws if it is not on the screen.
    glm::vec2 middleOf(const std::string& control) const;
    void pointAt(const std::string& control, glm::vec2 offset = {});
    void click(const std::string& control, int modifier = 0, glm::vec2 offset = {});
    void drag(const std::string& control, glm::vec2 by, glm::vec2 offset = {});
    /// Draws and polls, as an idle window does, until work in the background has made this true.
    void await(const std::function<bool()>& condition);
    void hold(int key, bool down);
    void press(int key, int modifier = 0);
    void type(std::string_view text);
    /// Replaces the text of a box or number.
    void enter(const std::string& control, std::string_view text);
    /// As `enter`, for a field that may be scrolled away or in a closed group.
    void setField(const std::string& field, std::string_view text);

    std::string bytes() const { return shell.file()->document()->tree().bytes(); }

private:
    std::unique_ptr<HeadlessContext> context_;

public:
    UiContext ui;
    Shell shell;
};

} // namespace kiln::test
