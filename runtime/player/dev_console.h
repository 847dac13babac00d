#pragma once

#include <functional>
#include <vector>

#include "runtime/ui/line_editor.h"

namespace kiln {

/// The last lines that the game and the console have written. Adding one allocates nothing.
class GameLog {
public:
    enum class Kind : uint8_t { Print, Notice, Problem, Typed, Answer };

    struct Line {
        Kind kind{};
        uint32_t repeats = 1;
        double seconds = 0;
        ShortText<480> text;
    };

    void add(Kind kind, std::string_view text);
    void clear() { count_ = 0; }
    size_t size() const { return std::min(count_, lines_.size()); }
    /// 0 is the newest.
    const Line& back(size_t age) const { return lines_[(count_ - 1 - age) % lines_.size()]; }

    double seconds = 0; ///< Of the game, for new lines.

private:
    std::vector<Line> lines_{1000};
    size_t count_ = 0;
};

struct ConsoleEntry {
    std::string name;
    std::string help;
    /// Gets what follows the name, and returns what to answer.
    std::function<Result<std::string>(std::string_view arguments)> run;
    /// What may follow the name, if there is a list of that.
    std::function<std::vector<std::string>()> choices;
};

/// A command line with history and completion. It draws nothing.
class DevConsole {
public:
    DevConsole();

    void add(ConsoleEntry entry) { entries_.push_back(std::move(entry)); }
    /// Its name alone shows it, and a number after that sets it.
    static ConsoleEntry variable(const std::string& name, std::string help, std::function<double()> get,
                                 std::function<Status(double)> set);

    /// Logs the line and its answer.
    Result<std::string> run(std::string_view line);
    void press(MenuKey key);
    void type(char32_t character);
    /// Those that fit what has been typed, with their help.
    std::span<const std::pair<std::string, std::string>> suggestions() const { return suggestions_; }

    GameLog log;
    LineEditor editor;
    /// How many lines of the log lie below what shows.
    size_t scroll = 0;
    /// Gives the entries that come and go with the game.
    std::function<std::vector<ConsoleEntry>()> moreEntries;

private:
    std::vector<ConsoleEntry> allEntries() const;
    Result<std::string> describe(std::string_view name) const;
    void suggest();
    void complete();
    void recall(int way);

    std::vector<ConsoleEntry> entries_;
    std::vector<std::string> history_;
    size_t recalled_ = 0;
    std::string draft_; ///< What was typed before the history was entered.
    std::vector<std::pair<std::string, std::string>> suggestions_;
};

} // namespace kiln
