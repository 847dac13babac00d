#include "runtime/core/staged_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace kiln {
namespace {

Error writeFailure(int error) {
    const char* cure = "choose a folder that you may write to";
    if (error == ENOSPC || error == EDQUOT || error == EFBIG) cure = "free some space or write elsewhere";
    if (error == ENOENT || error == ENOTDIR) cure = "make its folder first";
    if (error == EISDIR) cure = "name a file, not a folder";
    return {fmt::format("cannot write it: {}; {}", std::strerror(error), cure)};
}

Status writeAndClose(int descriptor, Bytes content, bool sync) {
    if (descriptor < 0) return writeFailure(errno);
    // A file size limit should give an error, and not kill the program with a temporary file left behind.
    const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
    int error = 0;
    while (!content.empty() && error == 0) {
        const ssize_t count = ::write(descriptor, content.data(), content.size());
        if (count >= 0) content = content.subspan(size_t(count));
        if (count < 0 && errno != EINTR) error = errno;
    }
    std::signal(SIGXFSZ, usualHandler);
    if (error == 0 && sync && fsync(descriptor) != 0) error = errno;
    if (close(descriptor) != 0 && error == 0) error = errno;
    return error == 0 ? Status() : writeFailure(error);
}

} // namespace

Result<StagedFile> StagedFile::write(const std::filesystem::path& target, Bytes content) {
    StagedFile file;
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        // Renaming over a device or pipe would destroy it.
        const Status written = writeAndClose(open(target.c_str(), O_WRONLY | O_CLOEXEC), content, false);
        return written ? Result<StagedFile>(std::move(file)) : written.error();
    }
    std::error_code unresolved;
    file.target_ = std::filesystem::canonical(target, unresolved);
    if (unresolved) file.target_ = target;

    int descriptor = -1;
    for (int attempt = 0; descriptor < 0; ++attempt) {
        const auto candidate = file.target_.parent_path() / fmt::format(".kiln-{}-{}.tmp", getpid(), attempt);
        descriptor = open(candidate.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno != EEXIST) return writeFailure(errno);
        if (descriptor >= 0) file.temporary_.reset(new std::filesystem::path(candidate));
    }
    if (exists) fchmod(descriptor, old.st_mode & 0777);
    const Status written = writeAndClose(descriptor, content, true);
    return written ? Result<StagedFile>(std::move(file)) : written.error();
}

Status StagedFile::commit() {
    if (temporary_ && rename(temporary_->c_str(), target_.c_str()) != 0) return writeFailure(errno);
    delete temporary_.release();
    return {};
}

void StagedFile::Remove::operator()(const std::filesystem::path* path) const {
    unlink(path->c_str());
    delete path;
}

Status writeFileAtomically(const std::filesystem::path& target, Bytes content) {
    Result<StagedFile> file = StagedFile::write(target, content);
    return file ? file->commit() : file.error();
}

} // namespace kiln
