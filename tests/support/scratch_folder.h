#pragma once

#include <filesystem>
#include <string>

namespace kiln::test {

struct CommandResult {
    int exitCode = 0;
    std::string out;
    std::string err;
};

/// A temporary folder, removed with its content at the end.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    /// Makes the folders on the way, and returns the full path.
    std::string write(const std::string& name, std::string_view content) const;
    std::string read(const std::string& name) const;
    bool has(const std::string& name) const { return std::filesystem::exists(path_ / name); }

    /// Runs a shell command in the folder, with the programs beside this one first on PATH.
    CommandResult run(const std::string& command) const;
    /// Runs a bash script of the folder's on a display of its own.
    CommandResult runOnDisplay(const std::string& script) const;

private:
    std::filesystem::path path_;
};

} // namespace kiln::test
