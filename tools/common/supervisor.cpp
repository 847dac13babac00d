#include "tools/common/supervisor.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>

namespace kiln {
namespace {

constexpr size_t kMegabyte = 1 << 20;
constexpr size_t kBaseSeconds = 10;
constexpr size_t kSecondsPerMegabyte = 5;
constexpr size_t kBaseMemory = 2048 * kMegabyte;
constexpr size_t kMemoryPerInputByte = 200;

/// Shared with the parent, which reads it after the child has died.
struct Whereabouts {
    char foreignFile[4096];
};

// These belong to the process, as do the limits that they track.
Whereabouts* whereabouts = nullptr;
rlimit usualMemoryLimit{};

void limitProcessorTime(size_t seconds) {
    const itimerval timer{{}, {time_t(seconds), 0}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void limitFurtherMemory(size_t bytes) {
    size_t pagesInUse = 0;
    if (!(std::ifstream("/proc/self/statm") >> pagesInUse)) return;
    rlimit limit = usualMemoryLimit;
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, pagesInUse * size_t(getpagesize()) + bytes);
    setrlimit(RLIMIT_AS, &limit);
}

Diagnostic explainDeath(const std::string& input, int signal) {
    const std::string foreignFile = whereabouts->foreignFile;
    if (!foreignFile.empty()) {
        return {Severity::Error,
                {foreignFile},
                fmt::format("reading it {}, so it is probably damaged; export it again, in another format if "
                            "this repeats",
                            signal == SIGPROF ? "did not finish in time" : "crashed the decoder")};
    }
    const char* cure = signal == SIGKILL
                           ? "if memory ran out, free some or split the file"
                           : "if the file is unchanged and this repeats, report it as a fault in Kiln";
    return {
        Severity::Error, {input}, fmt::format("the conversion stopped ({}); {}", strsignal(signal), cure)};
}

} // namespace

int runSupervised(const std::string& input, const std::function<int()>& job,
                  const std::function<void(const Diagnostic&)>& onDeath) {
    void* shared =
        mmap(nullptr, sizeof(Whereabouts), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::fflush(nullptr);
    // An inherited "ignore" would discard the child's status.
    std::signal(SIGCHLD, SIG_DFL);
    const pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child < 0) return job();
    whereabouts = static_cast<Whereabouts*>(shared);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const rlimit noCoreFile{};
        setrlimit(RLIMIT_CORE, &noCoreFile);
        getrlimit(RLIMIT_AS, &usualMemoryLimit);
        const int code = job();
        std::fflush(nullptr);
        _exit(code);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (WIFSIGNALED(status) && onDeath) onDeath(explainDeath(input, WTERMSIG(status)));
    if (WIFSIGNALED(status) && !onDeath)
        fmt::print(stderr, "{}\n", explainDeath(input, WTERMSIG(status)).toString());
    munmap(shared, sizeof(Whereabouts));
    whereabouts = nullptr;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

ForeignReader::ForeignReader(const std::string& file) {
    if (whereabouts == nullptr) return;
    whereabouts->foreignFile[file.copy(whereabouts->foreignFile, sizeof whereabouts->foreignFile - 1)] = 0;
    allow(0);
}

ForeignReader::~ForeignReader() {
    if (whereabouts == nullptr) return;
    limitProcessorTime(0);
    setrlimit(RLIMIT_AS, &usualMemoryLimit);
    whereabouts->foreignFile[0] = 0;
}

void ForeignReader::allow(size_t bytes) {
    if (whereabouts == nullptr) return;
    bytes_ += bytes;
    limitProcessorTime(kBaseSeconds + bytes_ * kSecondsPerMegabyte / kMegabyte);
    limitFurtherMemory(kBaseMemory + bytes_ * kMemoryPerInputByte);
}

} // namespace kiln
