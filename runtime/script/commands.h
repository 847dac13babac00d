#pragma once

#include "runtime/world/world.h"

namespace kiln {

/// The console's commands and variables that scripts have added. A variable is a global mailbox.
class ScriptCommands : public System {
public:
    static constexpr size_t kMost = 1024;

    struct Entry {
        std::pmr::string name;
        std::pmr::string help;
        bool isVariable = false;
    };

    explicit ScriptCommands(MemoryPool& memory) : System(fourCc("CMDS")), entries_(&memory) {}

    std::span<const Entry> all() const { return entries_; }
    const Entry* find(std::string_view name) const {
        const auto found = std::ranges::find(entries_, name, &Entry::name);
        return found != entries_.end() ? &*found : nullptr;
    }
    /// Returns false, and changes nothing, if it has one of that name.
    bool add(std::string_view name, std::string_view help, bool isVariable) {
        if (find(name) != nullptr) return false;
        const auto memory = entries_.get_allocator();
        entries_.push_back({std::pmr::string(name, memory), std::pmr::string(help, memory), isVariable});
        return true;
    }

    void saveShared(PlainWriter& out) override {
        for (const Entry& entry : entries_) {
            out.text(entry.name);
            out.text(entry.help);
            out.write(entry.isVariable);
        }
    }
    void loadShared(PlainReader& in) override {
        while (in.hasMore() && in.require(entries_.size() < kMost)) {
            const std::string_view name = in.text();
            const std::string_view help = in.text();
            add(name, help, in.flag());
        }
    }

private:
    std::pmr::vector<Entry> entries_;
};

/// Takes the first word of a console's line off its front. Quotes keep blanks in a word.
std::string_view takeCommandWord(std::string_view& line);
/// The whole word as a finite number. `on`, `true`, `off` and `false` are 1 and 0.
std::optional<double> numberOfWord(std::string_view word);

} // namespace kiln
