#pragma once

#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// What the menus and their keys do.
class Commands {
public:
    explicit Commands(Workbench& bench);

    struct Command {
        std::string menu;
        std::string label; ///< Empty for a line between groups.
        std::string keys;  ///< "Ctrl+D".
        std::function<void()> run;
        size_t needsSelected = 0;
        const bool* isOn = nullptr;
    };

    void add(Command command) { commands_.push_back(std::move(command)); }
    void drawMenus();
    void takeKeys();
    void drawDialogs();

private:
    void addSelectionCommands();
    void addArrangingCommands();
    void addViewCommands();
    void addLevelCommands();
    void deleteSelection();
    void paste(const std::string& text, const std::optional<Landing>& at, const std::string& name);
    void takeBookmarkKeys();
    void takeArrowKeys();

    Workbench& bench_;
    Scene& scene_;
    std::vector<Command> commands_;
    std::optional<std::string> prefabName_;
};

} // namespace kiln::leveledit
