#include "tools/common/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>

#include "runtime/core/descriptor.h"
#include "tools/common/diagnostics.h"

namespace kiln {

namespace fs = std::filesystem;

pid_t startProgram(const Command& command, int input, int output, int errors) {
    const auto pointers = [](const std::vector<std::string>& texts) {
        std::vector<char*> list;
        list.reserve(texts.size() + 1);
        for (const std::string& text : texts) list.push_back(const_cast<char*>(text.c_str()));
        return list;
    };
    std::vector<char*> words = pointers(command.words);
    words.push_back(nullptr);
    std::vector<char*> environment = pointers(command.environment);
    for (char** variable = environ; *variable != nullptr; ++variable) environment.push_back(*variable);
    environment.push_back(nullptr);
    // An inherited "ignore" would discard its status.
    std::signal(SIGCHLD, SIG_DFL);
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child < 0)
        throw InputError({command.words[0]}, "cannot start it: {}; run fewer jobs at once",
                         std::strerror(errno));
    if (child > 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() == parent && dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(errors, STDERR_FILENO) >= 0 && (command.folder.empty() || chdir(command.folder.c_str()) == 0)) {
        execvpe(words[0], words.data(), environment.data());
    }
    dprintf(STDERR_FILENO, "%s: %s\n", words[0], std::strerror(errno));
    _exit(127);
}

std::string waitForProgram(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
    if (WIFSIGNALED(status)) return strsignal(WTERMSIG(status));
    return WEXITSTATUS(status) == 0 ? "" : fmt::format("exit code {}", WEXITSTATUS(status));
}

ProgramResult runProgram(const Command& command, double seconds) {
    constexpr size_t kMostKept = 1 << 16;
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw InputError({command.words[0]}, "cannot start it: {}; run fewer jobs at once",
                         std::strerror(errno));
    const Descriptor reading(ends[0]);
    const pid_t process = startProgram(command, Descriptor(open("/dev/null", O_RDONLY | O_CLOEXEC)), ends[1],
                                       Descriptor(ends[1]));
    // Its children may keep the pipe open, or it may close it early, so its end is watched for by itself.
    const Descriptor ending(int(syscall(SYS_pidfd_open, process, 0)));
    std::array<pollfd, 2> watched{{{reading, POLLIN, 0}, {ending, POLLIN, 0}}};
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    ProgramResult result;
    while (watched[0].fd >= 0 || watched[1].fd >= 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            kill(process, SIGKILL);
            waitForProgram(process);
            return {fmt::format("it did not finish in {} s", seconds), result.output};
        }
        if (poll(watched.data(), watched.size(), 100) <= 0) continue;
        if (watched[0].revents == 0) break;
        std::array<char, 4096> piece{};
        const ssize_t count = read(reading, piece.data(), piece.size());
        if (count <= 0) watched[0].fd = -1;
        result.output.append(piece.data(), size_t(std::max<ssize_t>(count, 0)));
        if (result.output.size() > 2 * kMostKept) result.output.erase(0, kMostKept);
    }
    result.failure = waitForProgram(process);
    return result;
}

fs::path findProgram(const std::string& name) {
    std::error_code error;
    const auto runs = [&](const fs::path& path) {
        return fs::is_regular_file(path, error) && access(path.c_str(), X_OK) == 0;
    };
    if (name.find('/') != std::string::npos) return runs(name) ? name : "";
    const char* variable = std::getenv("PATH");
    for (std::string_view rest = variable != nullptr ? variable : "/usr/bin:/bin"; !rest.empty();) {
        const std::string_view folder = rest.substr(0, rest.find(':'));
        if (runs(fs::path(folder) / name)) return fs::path(folder) / name;
        rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    }
    return {};
}

fs::path findInstalled(std::initializer_list<const char*> candidates) {
    std::error_code error;
    const fs::path folder = fs::read_symlink("/proc/self/exe", error).parent_path();
    for (const char* candidate : candidates) {
        if (fs::exists(folder / candidate, error)) return (folder / candidate).lexically_normal();
    }
    throw InputError({folder / *candidates.begin()},
                     "this part of Kiln is missing; build or install Kiln whole");
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    std::string name = parent / ".kiln-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw InputError({parent},
                         "cannot make a folder in it: {}; free some space, or check its permissions",
                         std::strerror(errno));
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace kiln
