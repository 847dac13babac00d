#include "runtime/core/mapped_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cerrno>

#include "runtime/core/descriptor.h"
#include "runtime/core/file_pages.h"

namespace kiln {
namespace {

Error readFailure() {
    if (errno == ENOENT) return {"there is no such file; check the path"};
    return {fmt::format("cannot read it: {}; check the path and its permissions", std::strerror(errno))};
}

Status readWhole(int descriptor, std::span<std::byte> memory) {
    while (!memory.empty()) {
        const ssize_t count = read(descriptor, memory.data(), memory.size());
        if (count == 0) return Error{"it shrank while it was read; wait until it is saved and try again"};
        if (count < 0 && errno != EINTR) return readFailure();
        if (count > 0) memory = memory.subspan(size_t(count));
    }
    return {};
}

} // namespace

Result<MappedFile> MappedFile::open(const std::filesystem::path& path, Mode mode) {
    // Without O_NONBLOCK, opening a pipe would wait for ever.
    const Descriptor descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status {};
    if (descriptor < 0 || fstat(descriptor, &status) != 0) return readFailure();
    if (S_ISDIR(status.st_mode)) return Error{"it is a folder; name a file"};
    if (!S_ISREG(status.st_mode)) return Error{"it is a pipe or a device; name an ordinary file"};

    MappedFile file;
    const auto size = size_t(status.st_size);
    if (size == 0) return file;
    void* memory = mode == Mode::Map
                       ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0)
                       : mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return readFailure();
    file.memory_ = {static_cast<std::byte*>(memory), Unmap{size}};
    if (mode == Mode::Copy) {
        if (Status copied = readWhole(descriptor, {file.memory_.get(), size}); !copied) return copied.error();
    }
    return file;
}

void MappedFile::prefault() const {
    readPages(bytes());
}

void MappedFile::Unmap::operator()(std::byte* memory) const {
    munmap(memory, size);
}

std::optional<FileStamp> FileStamp::of(const std::filesystem::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return of(status);
}

FileStamp FileStamp::of(const struct stat& status) {
    const auto nanoseconds = [](const timespec& time) {
        return int64_t(uint64_t(time.tv_sec) * 1'000'000'000 + uint64_t(time.tv_nsec));
    };
    return {status.st_ino, status.st_size, nanoseconds(status.st_ctim), nanoseconds(status.st_mtim)};
}

} // namespace kiln
