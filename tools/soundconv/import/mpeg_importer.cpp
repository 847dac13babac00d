#include "tools/soundconv/import/mpeg_importer.h"

#include <mpg123.h>

#include <memory>

#include "tools/common/supervisor.h"
#include "tools/soundconv/import/byte_reading.h"

// This calls libmpg123 itself. Through libsndfile, a stream with no length tag stops at a guess of its
// length, and the decoder is picked by the processor.
namespace kiln {
namespace {

class MpegDecoder {
public:
    MpegDecoder(std::string_view content, const std::string& file)
        : file_(file), memory_{content}, handle_(mpg123_new("generic", nullptr), mpg123_delete) {
        if (!handle_) throw std::runtime_error("libmpg123 lacks its generic decoder");
        mpg123_param(handle_.get(), MPG123_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT, 0);
        mpg123_param(handle_.get(), MPG123_RESYNC_LIMIT, -1, 0);
        mpg123_replace_reader_handle(
            handle_.get(),
            [](void* self, void* out, size_t count) {
                return ssize_t(MemoryFile::from(self).read(out, count));
            },
            [](void* self, off_t offset, int whence) { return MemoryFile::from(self).seek(offset, whence); },
            nullptr);
        if (mpg123_open_handle(handle_.get(), &memory_) != MPG123_OK) throw notMpeg();
    }

    SourceSound decode(ForeignReader& reader, Diagnostics& diagnostics) {
        const auto [rate, channels] = format();
        SourceSound sound(file_, rate, channels);
        const std::optional<int64_t> promised = taggedLength();
        for (size_t count = 0; decodeFrame(sound); ++count) {
            if (count % kFramesPerAllowance == 0) reader.allow(kFramesPerAllowance * kMostSamplesPerFrame);
        }
        checkWhole(sound, promised);
        if (skippedBytes_ > 0) {
            diagnostics.add(Severity::Dropped, {file_},
                            "{} between MPEG frames, so it may skip; copy or export it again",
                            counted(size_t(skippedBytes_), "unreadable byte"));
        }
        if (!promised) {
            diagnostics.add(
                Severity::Changed, {file_},
                "its encoder's padding is part of the sound, as no LAME tag gives the true length");
        }
        return sound;
    }

private:
    static constexpr size_t kFramesPerAllowance = 256;
    static constexpr size_t kMostSamplesPerFrame = 2304;

    InputError notMpeg() const {
        return {{file_},
                "it has no whole MPEG audio frames; check what kind of file it is, and export it again"};
    }

    std::pair<long, int> format() {
        long rate = 0;
        int channels = 0;
        int encoding = 0;
        if (mpg123_getformat(handle_.get(), &rate, &channels, &encoding) != MPG123_OK) throw notMpeg();
        return {rate, channels};
    }

    /// Without LAME's tag, libmpg123 only estimates the length.
    std::optional<int64_t> taggedLength() {
        long delay = -1;
        mpg123_getstate(handle_.get(), MPG123_ENC_DELAY, &delay, nullptr);
        return delay >= 0 ? std::optional(mpg123_length(handle_.get())) : std::nullopt;
    }

    bool decodeFrame(SourceSound& sound) {
        unsigned char* audio = nullptr;
        size_t bytes = 0;
        const int result = mpg123_decode_frame(handle_.get(), nullptr, &audio, &bytes);
        if (result == MPG123_NEW_FORMAT) {
            if (format() == std::pair<long, int>(sound.sampleRate, sound.channelCount)) return true;
            throw InputError({file_}, "its rate or channels change partway; export it as one sound");
        }
        if (result != MPG123_OK) return false;
        sound.append({reinterpret_cast<const float*>(audio), bytes / sizeof(float)});
        noteFramePlace();
        return true;
    }

    void noteFramePlace() {
        mpg123_frameinfo frame{};
        mpg123_info(handle_.get(), &frame);
        const int64_t start = mpg123_framepos(handle_.get());
        if (framesEnd_ > 0 && start > framesEnd_) skippedBytes_ += start - framesEnd_;
        framesEnd_ = start + frame.framesize;
    }

    void checkWhole(const SourceSound& sound, std::optional<int64_t> promised) const {
        if (promised > sound.frameCount()) {
            throw cutShort(file_, fmt::format("it has {} of its {} frames", sound.frameCount(), *promised));
        }
        if (sound.samples.empty()) throw notMpeg();
        if (!promised && startsWithMpegFrame(after(memory_.content, size_t(framesEnd_)))) {
            throw cutShort(file_, "it ends inside an MPEG frame");
        }
        // Most other data holds a few bytes that pass for a frame.
        if (skippedBytes_ > framesEnd_ / 2) throw notMpeg();
    }

    const std::string& file_;
    MemoryFile memory_;
    std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> handle_;
    int64_t framesEnd_ = 0;
    int64_t skippedBytes_ = 0;
};

} // namespace

SourceSound importMpeg(std::string_view content, const std::string& file, Diagnostics& diagnostics) {
    ForeignReader reader(file);
    reader.allow(content.size());
    return MpegDecoder(content, file).decode(reader, diagnostics);
}

} // namespace kiln
