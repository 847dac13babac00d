#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "formats/input_controls.h"
#include "formats/result.h"

namespace kiln {

/// What a player has chosen, as a text file of "name = value" lines. Names that nothing asks for are kept.
class Settings {
public:
    /// Names that start with this hold controls, and all others a number.
    static constexpr std::string_view kBindingPrefix = "bind.";
    /// Followed by a sound category's name.
    static constexpr std::string_view kVolumePrefix = "volume.";

    template <class Value>
    using Table = std::map<std::string, Value, std::less<>>;

    explicit Settings(std::filesystem::path file) : file_(std::move(file)) {}

    /// A missing file is no error. Of a damaged one the sound lines are taken; the error names the file and
    /// the first other line.
    Status load();
    /// Atomic, and makes the folder. A file that load() found damaged is first copied to FILE.damaged.
    Status save();

    double number(std::string_view name, double fallback) const;
    /// Ignores a number that is not finite, and a name that is empty or a binding's.
    void setNumber(std::string_view name, double value);
    const Table<double>& numbers() const { return numbers_; }

    /// Controls::load and Controls::store use these.
    Table<std::vector<Control>>& bindings() { return bindings_; }
    const Table<std::vector<Control>>& bindings() const { return bindings_; }

private:
    Status readLine(std::string_view line);
    Status keepDamagedFile() const;

    std::filesystem::path file_;
    Table<double> numbers_;
    Table<std::vector<Control>> bindings_;
    bool damaged_ = false;
};

} // namespace kiln
