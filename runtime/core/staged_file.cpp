#include "runtime/core/staged_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace kiln {
namespace {

/// A large file starts on its way to the disk in pieces of this size, while the rest is still being made.
constexpr size_t kWriteBehindBytes = 8 << 20;

Error writeFailure(int error) {
    const char* cure = "choose a folder that you may write to";
    if (error == ENOSPC || error == EDQUOT || error == EFBIG) cure = "free some space or write elsewhere";
    if (error == ENOENT || error == ENOTDIR) cure = "make its folder first";
    if (error == EISDIR) cure = "name a file, not a folder";
    return {fmt::format("cannot write it: {}; {}", std::strerror(error), cure)};
}

/// Tries names beside `target` until `take` makes one, or fails for another reason than that it exists.
template <class Take>
std::filesystem::path takeTemporaryName(const std::filesystem::path& target, Take take) {
    for (int attempt = 0;; ++attempt) {
        std::filesystem::path name = target.parent_path() / fmt::format(".kiln-{}-{}.tmp", getpid(), attempt);
        if (take(name.c_str())) return name;
        if (errno != EEXIST) return {};
    }
}

} // namespace

struct StagedFile::State {
    int descriptor = -1;
    std::filesystem::path target; ///< Empty for a device or pipe, which is written directly.
    std::filesystem::path temporary;
    size_t size = 0;
    size_t sentToDisk = 0;
};

Result<StagedFile> StagedFile::create(const std::filesystem::path& target) {
    StagedFile file;
    file.state_.reset(new State);
    State& state = *file.state_;
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        // Renaming over it would destroy it.
        state.descriptor = open(target.c_str(), O_WRONLY | O_CLOEXEC);
        return state.descriptor >= 0 ? Result<StagedFile>(std::move(file)) : writeFailure(errno);
    }
    std::error_code unresolved;
    state.target = exists ? std::filesystem::canonical(target, unresolved) : target;
    if (unresolved) state.target = target;
    // A file with no name can be given one only through /proc.
    if (access("/proc/self/fd", X_OK) == 0)
        state.descriptor =
            open((state.target.parent_path() / ".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    if (state.descriptor < 0) {
        state.temporary = takeTemporaryName(state.target, [&](const char* name) {
            return (state.descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) >= 0;
        });
    }
    if (state.descriptor < 0) return writeFailure(errno);
    if (exists) fchmod(state.descriptor, old.st_mode & 0777);
    return file;
}

Result<StagedFile> StagedFile::write(const std::filesystem::path& target, Bytes content) {
    Result<StagedFile> file = create(target);
    Status written = file ? file->append(content) : file.error();
    if (written) written = file->sync();
    if (!written) return written.error();
    return file;
}

Status StagedFile::append(Bytes content) {
    // A file size limit should give an error, and not kill the program.
    const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
    State& state = *state_;
    int error = 0;
    state.size += content.size();
    while (!content.empty() && error == 0) {
        const ssize_t count = ::write(state.descriptor, content.data(), content.size());
        if (count >= 0) content = content.subspan(size_t(count));
        if (count < 0 && errno != EINTR) error = errno;
    }
    std::signal(SIGXFSZ, usualHandler);
    if (state.size - state.sentToDisk >= kWriteBehindBytes) {
        sync_file_range(state.descriptor, off_t(state.sentToDisk), 0, SYNC_FILE_RANGE_WRITE);
        state.sentToDisk = state.size;
    }
    return error == 0 ? Status() : writeFailure(error);
}

Status StagedFile::sync() {
    return state_->target.empty() || fsync(state_->descriptor) == 0 ? Status() : writeFailure(errno);
}

Status StagedFile::commit() {
    State& state = *state_;
    if (state.target.empty()) return {};
    if (state.temporary.empty()) {
        const std::string self = fmt::format("/proc/self/fd/{}", state.descriptor);
        const auto link = [&](const char* name) {
            return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
        };
        if (link(state.target.c_str())) return {};
        state.temporary = takeTemporaryName(state.target, link);
    }
    if (state.temporary.empty() || close(std::exchange(state.descriptor, -1)) != 0 ||
        rename(state.temporary.c_str(), state.target.c_str()) != 0)
        return writeFailure(errno);
    state.temporary.clear();
    return {};
}

void StagedFile::Discard::operator()(State* state) const {
    if (state->descriptor >= 0) close(state->descriptor);
    if (!state->temporary.empty()) unlink(state->temporary.c_str());
    delete state;
}

Status writeFileAtomically(const std::filesystem::path& target, Bytes content) {
    Result<StagedFile> file = StagedFile::write(target, content);
    return file ? file->commit() : file.error();
}

} // namespace kiln
