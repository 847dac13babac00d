#include "tools/common/staged_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <utility>

#include "tools/common/diagnostics.h"

namespace kiln {
namespace {

const char* cureForWriteError(int error) {
    switch (error) {
        case ENOSPC:
        case EDQUOT:
        case EFBIG: return "free some space or write elsewhere";
        case ENOENT:
        case ENOTDIR: return "make its folder first";
        case EISDIR: return "name a file, not a folder";
        default: return "choose a folder that you may write to";
    }
}

} // namespace

StagedFile::StagedFile(const std::filesystem::path& target, Bytes content) : shownPath_(target), target_(target) {
    // A file size limit should give an error, and not kill the program with a temporary file left behind.
    std::signal(SIGXFSZ, SIG_IGN);
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        // Renaming over a device or pipe would destroy it.
        writeAndClose(open(target.c_str(), O_WRONLY | O_CLOEXEC), content);
        return;
    }
    std::error_code unresolved;
    if (auto real = std::filesystem::canonical(target, unresolved); !unresolved) target_ = std::move(real);

    int descriptor = -1;
    std::filesystem::path candidate;
    for (int attempt = 0; descriptor < 0; ++attempt) {
        candidate = target_.parent_path() / fmt::format(".kiln-{}-{}.tmp", getpid(), attempt);
        descriptor = open(candidate.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno != EEXIST) fail(errno);
    }
    temporary_ = candidate;
    if (exists) fchmod(descriptor, old.st_mode & 0777);
    writeAndClose(descriptor, content);
}

StagedFile::~StagedFile() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
}

void StagedFile::writeAndClose(int descriptor, Bytes content) {
    if (descriptor < 0) fail(errno);
    int error = 0;
    while (!content.empty() && error == 0) {
        const ssize_t count = write(descriptor, content.data(), content.size());
        if (count >= 0) content = content.subspan(size_t(count));
        if (count < 0 && errno != EINTR) error = errno;
    }
    if (error == 0 && !temporary_.empty() && fsync(descriptor) != 0) error = errno;
    if (close(descriptor) != 0 && error == 0) error = errno;
    if (error != 0) fail(error);
}

void StagedFile::commit() {
    if (temporary_.empty()) return;
    if (rename(temporary_.c_str(), target_.c_str()) != 0) fail(errno);
    temporary_.clear();
}

void StagedFile::fail(int error) {
    if (!temporary_.empty()) unlink(std::exchange(temporary_, {}).c_str());
    throw InputError({shownPath_}, "cannot write it: {}; {}", std::strerror(error), cureForWriteError(error));
}

void writeFileAtomically(const std::filesystem::path& target, Bytes content) {
    StagedFile(target, content).commit();
}

} // namespace kiln
