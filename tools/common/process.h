#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace kiln {

/// A program and its arguments, as they are: no shell sees them.
struct Command {
    std::vector<std::string> words;
    std::filesystem::path folder;         ///< If empty, this process's.
    std::vector<std::string> environment; ///< Additions, as NAME=value.
};

/// Starts a program that dies with this process. `input` and `output` become its stdin and stdout, and
/// `errors` its stderr. Throws InputError.
pid_t startProgram(const Command& command, int input, int output, int errors);

/// How a program ended: "exit code 3", "Segmentation fault". Empty for exit code 0.
std::string waitForProgram(pid_t process);

struct ProgramResult {
    std::string failure; ///< As waitForProgram gives it.
    std::string output;  ///< The end of its stdout and stderr.
};

/// Runs a program to its end, or kills it after `seconds`.
ProgramResult runProgram(const Command& command, double seconds);

/// As a shell would find it. Empty if it would not.
std::filesystem::path findProgram(const std::string& name);

/// A file that is installed with Kiln. `candidates` count from this program's folder. Throws InputError.
std::filesystem::path findInstalled(std::initializer_list<const char*> candidates);

/// A new folder, removed with its content at the end.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const std::filesystem::path& parent);
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace kiln
