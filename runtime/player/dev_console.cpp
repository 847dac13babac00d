#include "runtime/player/dev_console.h"

#include <fmt/format.h>

#include "runtime/script/commands.h"

namespace kiln {
namespace {

constexpr size_t kLinesInPage = 8;

} // namespace

void GameLog::add(Kind kind, std::string_view text) {
    do {
        const Line line{kind, 1, seconds, text.substr(0, text.find('\n'))};
        text.remove_prefix(line.text.view().size());
        text.remove_prefix(size_t(text.starts_with('\n')));
        Line& last = lines_[(count_ + lines_.size() - 1) % lines_.size()];
        if (count_ > 0 && kind < Kind::Typed && last.kind == kind && last.text.view() == line.text.view()) {
            last = {kind, last.repeats + 1, seconds, line.text};
        } else {
            lines_[count_++ % lines_.size()] = line;
        }
    } while (!text.empty());
}

DevConsole::DevConsole() {
    add({"help", "[NAME]: lists the commands and variables",
         [this](std::string_view name) { return describe(name); },
         [this] {
             std::vector<std::string> names;
             for (const ConsoleEntry& entry : allEntries()) names.push_back(entry.name);
             return names;
         }});
    add({"clear", "empties the log", [this](std::string_view) { return log.clear(), std::string(); }});
}

ConsoleEntry DevConsole::variable(const std::string& name, std::string help, std::function<double()> get,
                                  std::function<Status(double)> set) {
    return {name, std::move(help),
            [name, get = std::move(get), set = std::move(set)](std::string_view word) -> Result<std::string> {
                if (word.empty()) return fmt::format("{} is {:g}", name, get());
                const std::optional<double> number = numberOfWord(word);
                if (!number)
                    return Error{fmt::format("'{}' is no number; write one such as 0.5, or on or off", word)};
                if (const Status done = set(*number); !done) return done.error();
                return std::string();
            }};
}

std::vector<ConsoleEntry> DevConsole::allEntries() const {
    // A game's own win, so that a new command of Kiln's never breaks one.
    std::vector<ConsoleEntry> all = moreEntries ? moreEntries() : std::vector<ConsoleEntry>();
    all.insert(all.end(), entries_.begin(), entries_.end());
    std::ranges::stable_sort(all, {}, &ConsoleEntry::name);
    all.erase(std::ranges::unique(all, {}, &ConsoleEntry::name).begin(), all.end());
    return all;
}

Result<std::string> DevConsole::describe(std::string_view name) const {
    std::vector<std::string> lines;
    for (const ConsoleEntry& entry : allEntries()) {
        if (entry.name.starts_with(name)) lines.push_back(entry.name + "\t" + entry.help);
    }
    if (lines.empty()) return Error{fmt::format("there is no '{}'; type help alone for a list", name)};
    return fmt::to_string(fmt::join(lines, "\n"));
}

Result<std::string> DevConsole::run(std::string_view line) {
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    log.add(GameLog::Kind::Typed, line);
    const std::string_view name = takeCommandWord(line);
    const std::vector<ConsoleEntry> all = allEntries();
    const auto entry = std::ranges::find(all, name, &ConsoleEntry::name);
    Result<std::string> answer =
        entry != all.end() ? entry->run(line)
                           : Error{fmt::format("there is no command '{}'; type help for a list", name)};
    if (!answer) log.add(GameLog::Kind::Problem, answer.error().message);
    if (answer && !answer->empty()) log.add(GameLog::Kind::Answer, *answer);
    return answer;
}

void DevConsole::suggest() {
    suggestions_.clear();
    const std::string_view typed = editor.text();
    for (const ConsoleEntry& entry : typed.empty() ? std::vector<ConsoleEntry>() : allEntries()) {
        if (entry.name.starts_with(typed)) suggestions_.emplace_back(entry.name, entry.help);
        if (!typed.starts_with(entry.name + " ")) continue;
        for (const std::string& choice : entry.choices ? entry.choices() : std::vector<std::string>()) {
            if (std::string whole = entry.name + " " + choice; whole.starts_with(typed))
                suggestions_.emplace_back(std::move(whole), "");
        }
        if (suggestions_.empty()) suggestions_.emplace_back(entry.name, entry.help);
    }
}

void DevConsole::complete() {
    if (suggestions_.empty() || !suggestions_[0].first.starts_with(editor.text())) return;
    std::string_view common = suggestions_[0].first;
    for (const auto& [whole, help] : suggestions_)
        common = common.substr(0, size_t(std::ranges::mismatch(common, whole).in1 - common.begin()));
    while (common.size() < suggestions_[0].first.size() &&
           (suggestions_[0].first[common.size()] & 0xc0) == 0x80)
        common.remove_suffix(1);
    const bool endsName = suggestions_.size() == 1 && common.find(' ') == std::string_view::npos;
    editor.setText(std::string(common) + (endsName ? " " : ""));
}

void DevConsole::recall(int way) {
    if (recalled_ == (way < 0 ? 0 : history_.size())) return;
    if (recalled_ == history_.size()) draft_ = editor.text();
    recalled_ += size_t(way);
    editor.setText(recalled_ < history_.size() ? history_[recalled_] : draft_);
}

void DevConsole::press(MenuKey key) {
    if (key == MenuKey::Up || key == MenuKey::Down) recall(key == MenuKey::Up ? -1 : 1);
    if (key == MenuKey::Next) complete();
    if (key == MenuKey::PageUp) scroll = std::min(scroll + kLinesInPage, std::max<size_t>(log.size(), 1) - 1);
    if (key == MenuKey::PageDown) scroll -= std::min(scroll, kLinesInPage);
    if (key == MenuKey::Accept && editor.text().find_first_not_of(' ') != std::string_view::npos) {
        const std::string line(editor.text());
        std::erase(history_, line);
        history_.push_back(line);
        recalled_ = history_.size();
        editor.setText("");
        scroll = 0;
        (void)run(line);
    }
    editor.press(key);
    suggest();
}

void DevConsole::type(char32_t character) {
    if (editor.type(character)) suggest();
}

} // namespace kiln
