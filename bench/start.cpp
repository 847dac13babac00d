// Times kiln-play, as a process, up to a level's first frame, beside a bare program that uploads the same
// bytes.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>

#include "bench/thread_time.h"
#include "bench/upload.h"
#include "runtime/core/descriptor.h"
#include "runtime/game/session.h"
#include "runtime/player/content.h"
#include "runtime/player/presenter.h"
#include "runtime/render/headless_context.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/process.h"

namespace kiln::bench {
namespace {

constexpr int kTurns = 15;

std::string uploads;

void note(const Upload& upload, const void* bytes) {
    if (bytes == nullptr) return;
    uploads.append(reinterpret_cast<const char*>(&upload), sizeof upload);
    uploads.append(static_cast<const char*>(bytes), upload.size);
    uploads.append(upload.paddedSize() - upload.size, '\0');
}

uint32_t pixelSize(GLenum format, GLenum type) {
    const uint32_t channels = format == GL_RGBA ? 4 : format == GL_RGB ? 3 : format == GL_RG ? 2 : 1;
    return channels * (type == GL_UNSIGNED_BYTE ? 1 : type == GL_UNSIGNED_SHORT ? 2 : 4);
}

void listenToUploads() {
    static const auto kBufferData = glBufferData;
    static const auto kTexImage = glTexImage2D;
    static const auto kCompressedTexImage = glCompressedTexImage2D;
    glBufferData = [](GLenum target, GLsizeiptr size, const void* bytes, GLenum usage) {
        note({Upload::Kind::Buffer, uint32_t(size)}, bytes);
        kBufferData(target, size, bytes, usage);
    };
    glTexImage2D = [](GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height, GLint border,
                      GLenum format, GLenum type, const void* bytes) {
        note({Upload::Kind::Image, uint32_t(width * height) * pixelSize(format, type), level,
              GLenum(internal), width, height, format, type},
             bytes);
        kTexImage(target, level, internal, width, height, border, format, type, bytes);
    };
    glCompressedTexImage2D = [](GLenum target, GLint level, GLenum internal, GLsizei width, GLsizei height,
                                GLint border, GLsizei size, const void* bytes) {
        note({Upload::Kind::CompressedImage, uint32_t(size), level, internal, width, height}, bytes);
        kCompressedTexImage(target, level, internal, width, height, border, size, bytes);
    };
}

Status recordFirstFrame(const std::string& pack, const std::string& level, const std::string& saveFolder) {
    const auto context = HeadlessContext::create();
    if (!context) return context.error();
    const auto content = Content::open({.path = pack, .level = level});
    if (!content) return content.error();
    if ((*content)->pack() == nullptr) return Error{"this is no pack; give one that kiln-bake has made"};
    listenToUploads();
    Renderer renderer;
    Presenter presenter(SoundOutput::Silent, "");
    presenter.screens().options.wantedQuality = Quality::Lowest;
    const auto session =
        Session::open(*(*content)->pack(), {.level = level, .saveFolder = saveFolder, .stage = &presenter});
    if (!session) return session.error();
    presenter.show((*session)->game());
    (*session)->step(presenter.takeActions(), {});
    presenter.advance({}, 0);
    presenter.draw(Frame({kStartWidth, kStartHeight}, false), renderer);
    presenter.hide();
    return {};
}

struct Runs {
    bool add(const Command& command) {
        const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
        int status = 0;
        rusage usage{};
        const auto start = std::chrono::steady_clock::now();
        wait4(startProgram(command, nowhere, nowhere, STDERR_FILENO), &status, 0, &usage);
        clock.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        const auto milliseconds = [](timeval time) {
            return double(time.tv_sec) * 1e3 + double(time.tv_usec) / 1e3;
        };
        processor.push_back(milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime));
        peakMegabytes = double(usage.ru_maxrss) / 1000;
        return status == 0;
    }
    std::string describe() const {
        return fmt::format("{:.0f} ms of processor, {:.0f} ms by the clock, {:.0f} MB", medianOf(processor),
                           medianOf(clock), peakMegabytes);
    }

    std::vector<double> processor;
    std::vector<double> clock;
    double peakMegabytes = 0;
};

/// The median leaves out the first turn, which fills the driver's cache of shaders.
bool compare(std::string_view title, const Command& game, const Command& bare) {
    Runs games;
    Runs bares;
    for (int turn = 0; turn < kTurns; ++turn) {
        if (!games.add(game) || !bares.add(bare)) return false;
    }
    fmt::print("{}: {:.2f} times\n  kiln-play: {}\n  bare: {}\n", title,
               medianOf(games.processor) / medianOf(bares.processor), games.describe(), bares.describe());
    return true;
}

int compareStarts(const std::string& pack, const std::string& level) {
    const test::ScratchFolder folder;
    // A child's peak memory starts at its parent's, so GL stays out of this process.
    if (fork() == 0) {
        const Status recorded = recordFirstFrame(pack, level, folder / "saves");
        if (recorded) folder.write("uploads", uploads);
        if (!recorded) fmt::print(stderr, "{}: error: {}\n", pack, recorded.error().message);
        _exit(0);
    }
    wait(nullptr);
    if (!folder.has("uploads")) return 1;
    fmt::print("{} uploads {:.1f} MB\n", level, double(std::filesystem::file_size(folder / "uploads")) / 1e6);
    Command game{
        {findInstalled({"kiln-play"}), pack, "--level", level, "--headless", "--quality", "lowest", "--size",
         fmt::format("{}x{}", kStartWidth, kStartHeight), "--screenshot", folder / "frame.png"},
        {},
        {"XDG_DATA_HOME=" + std::string(folder / "saves")}};
    Command bare{{findInstalled({"kiln-bench-bare-start"}), folder / "uploads"}};
    if (!compare("With this machine's driver", game, bare)) return 1;
    for (Command* command : {&game, &bare}) command->environment.emplace_back("GALLIUM_NOOP=1");
    return compare("With Mesa's driver that skips the GPU's work", game, bare) ? 0 : 1;
}

} // namespace
} // namespace kiln::bench

int main(int argc, char** argv) {
    if (argc == 3) return kiln::bench::compareStarts(argv[1], argv[2]);
    fmt::print(stderr, "usage: kiln-bench-start PACK LEVEL\n");
    return 2;
}
