#include "tools/bake/worker_pool.h"

#include <poll.h>
#include <sys/socket.h>

#include <csignal>

#include "tools/common/process.h"

namespace kiln {
namespace {

std::filesystem::path workerProgram() {
    return findInstalled({"kiln-bake-worker", "../libexec/kiln/kiln-bake-worker"});
}

struct RememberedIdentity {
    static auto members(auto& self) { return std::tie(self.identity, self.stamps); }

    ConverterIdentity identity;
    std::vector<FileStamp> stamps;
};

std::vector<FileStamp> stampsOf(const ConverterIdentity& identity) {
    std::vector<FileStamp> stamps;
    stamps.reserve(identity.files.size());
    for (const std::string& file : identity.files)
        stamps.push_back(FileStamp::of(file).value_or(FileStamp()));
    return stamps;
}

} // namespace

Digest identifyConverters(const Cache& cache) {
    const std::string program = workerProgram();
    const char* libraryPath = std::getenv("LD_LIBRARY_PATH");
    const Digest key =
        Digest::of(fmt::format("converters {} {}", program, libraryPath != nullptr ? libraryPath : ""));
    if (const auto known = cache.readNote<RememberedIdentity>(key);
        known && known->stamps == stampsOf(known->identity))
        return known->identity.digest;
    const ProgramResult result = runProgram({{program}}, 60);
    const std::optional<ConverterIdentity> identity = fromArchive<ConverterIdentity>(result.output);
    if (!identity)
        throw InputError({program}, "it does not run ({}: {:.300}); install Kiln again", result.failure,
                         result.output);
    cache.writeNote(key, RememberedIdentity{*identity, stampsOf(*identity)});
    return identity->digest;
}

WorkerPool::~WorkerPool() {
    for (const Worker& worker : workers_) {
        if (worker.isBusy) kill(worker.process, SIGKILL);
        shutdown(worker.channel.descriptor(), SHUT_RDWR);
    }
    for (const Worker& worker : workers_) waitForProgram(worker.process);
}

WorkerPool::Worker& WorkerPool::launch() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw InputError({"kiln-bake"}, "cannot start a worker: {}; run fewer jobs at once",
                         std::strerror(errno));
    Descriptor ours(ends[0]);
    const pid_t process = startProgram({{workerProgram(), cache_.folder()}, root_}, Descriptor(ends[1]),
                                       STDERR_FILENO, STDERR_FILENO);
    return workers_.emplace_back(Worker{process, WorkerChannel(std::move(ours))});
}

WorkerPool::Worker* WorkerPool::start(const Order& order) {
    const auto idle = std::ranges::find(workers_, false, &Worker::isBusy);
    Worker& worker = idle != workers_.end() ? *idle : launch();
    worker.isBusy = true;
    worker.channel.send(order);
    return &worker;
}

std::pair<const WorkerPool::Worker*, Report> WorkerPool::next() {
    std::vector<pollfd> watched;
    for (const Worker& worker : workers_)
        watched.push_back({worker.isBusy ? worker.channel.descriptor() : -1, POLLIN, 0});
    while (poll(watched.data(), watched.size(), -1) <= 0) continue;
    const auto speaker = std::next(workers_.begin(), std::ranges::find_if(watched, [](const pollfd& one) {
                                                         return one.revents != 0;
                                                     }) - watched.begin());
    std::pair<const Worker*, Report> heard(&*speaker, hear(*speaker));
    if (heard.second.kind == Report::Kind::Died) workers_.erase(speaker);
    // One that talks a lot must not keep the others waiting.
    if (heard.second.kind != Report::Kind::Died) workers_.splice(workers_.end(), workers_, speaker);
    return heard;
}

Report WorkerPool::hear(Worker& worker) {
    std::optional<Report> report = worker.channel.receive<Report>();
    worker.isBusy = report && report->kind != Report::Kind::Finished;
    if (report && report->kind != Report::Kind::Died) return std::move(*report);
    kill(worker.process, SIGKILL);
    const std::string failure = waitForProgram(worker.process);
    if (report) return std::move(*report);
    return {
        Report::Kind::Died,
        {.messages = {{Severity::Error,
                       {},
                       fmt::format("its converter stopped ({}); if memory ran out, run fewer jobs at once",
                                   failure)}}}};
}

} // namespace kiln
