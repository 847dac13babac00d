#include "tests/support/scratch_folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

namespace kiln::test {

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "kiln-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view content) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << content;
    return path_ / name;
}

std::string ScratchFolder::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(path_ / name, std::ios::binary).rdbuf();
    return content.str();
}

CommandResult ScratchFolder::run(const std::string& command) const {
    const std::string programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/bash", "bash", "-c", R"(cd "$1" && PATH="$2:$PATH" bash -c "$3" >.out 2>.err)", "bash",
              path_.c_str(), programs.c_str(), command.c_str(), nullptr);
        _exit(127);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
}

CommandResult ScratchFolder::runOnDisplay(const std::string& script) const {
    // Without -noreset the server restarts when its last client goes, and refuses one that comes just then.
    // The server picks its own number, so tests that start together cannot take the same one.
    return run(
        "mkfifo .display; Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x1024x24 3>.display "
        ">/dev/null 2>&1 & server=$!; read number <.display; rm .display; "
        "DISPLAY=:$number timeout 300 bash " +
        script + "; code=$?; kill $server; exit $code");
}

} // namespace kiln::test
