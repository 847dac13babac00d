#include "tests/sound/sound_files.h"

#include <cmath>
#include <numbers>

#include "tests/support/scratch_folder.h"

namespace kiln::test {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

std::string encodedWithComment(const Wave& wave, int format, const std::string& comment) {
    const ScratchFolder folder;
    SF_INFO info{0, wave.rate, wave.channels, format};
    SNDFILE* file = sf_open((folder / "sound").c_str(), SFM_WRITE, &info);
    if (file == nullptr) throw std::runtime_error(sf_strerror(nullptr));
    if (!comment.empty()) sf_set_string(file, SF_STR_COMMENT, comment.c_str());
    sf_writef_float(file, wave.samples.data(), sf_count_t(wave.frameCount()));
    sf_close(file);
    return folder.read("sound");
}

/// Gives the page that holds `offset` the checksum of its present bytes.
void resealOggPage(std::string& ogg, size_t offset) {
    const size_t start = ogg.rfind("OggS", offset);
    ogg.replace(start + 22, 4, 4, '\0');
    uint32_t sum = 0;
    for (const char byte : ogg.substr(start, ogg.find("OggS", offset) - start)) {
        sum ^= uint32_t(uint8_t(byte)) << 24;
        for (int bit = 0; bit < 8; ++bit) sum = sum << 1 ^ (sum >> 31 ? 0x04c11db7 : 0);
    }
    ogg.replace(start + 22, 4, littleEndian(sum, 4));
}

std::string mp2Frame() {
    constexpr size_t kFrameBits = 1536;
    std::vector<bool> bits;
    const auto put = [&](uint64_t value, int count) {
        while (count-- > 0) bits.push_back(value >> count & 1);
    };
    put(0xfffd44c0, 32); // 64 kbit/s, mono.
    put(15, 4);          // 16 bits for the lowest band, and none for the other 26.
    bits.resize(bits.size() + 84);
    put(2, 2); // One scale factor, of 1.
    put(3, 6);
    for (int sample = 0; sample < 36; ++sample)
        put(uint64_t(32767 + 16384 * std::sin(kTurn * sample / 6)), 16);
    bits.resize(kFrameBits);
    std::string frame(kFrameBits / 8, '\0');
    for (size_t bit = 0; bit < kFrameBits; ++bit) frame[bit / 8] = char(frame[bit / 8] << 1 | int(bits[bit]));
    return frame;
}

} // namespace

Wave sine(int rate, size_t frames, const std::vector<double>& hertz, double amplitude) {
    Wave wave{rate, int(hertz.size())};
    for (size_t frame = 0; frame < frames; ++frame) {
        for (const double pitch : hertz) {
            wave.samples.push_back(float(amplitude * std::sin(1 + kTurn * pitch * double(frame) / rate)));
        }
    }
    return wave;
}

Wave sweep(int rate, size_t frames) {
    Wave wave{rate};
    for (size_t frame = 0; frame < frames; ++frame) {
        const double time = double(frame) / rate;
        wave.samples.push_back(float(0.5 * std::sin(kTurn * (200 + 150 * time) * time)));
    }
    return wave;
}

std::string encoded(const Wave& wave, int format) {
    return encodedWithComment(wave, format, "");
}

DecodedWav decodeWav(const std::string& content) {
    const ScratchFolder folder;
    SF_INFO info{};
    SNDFILE* file = sf_open(folder.write("sound", content).c_str(), SFM_READ, &info);
    if (file == nullptr) throw std::runtime_error(sf_strerror(nullptr));
    DecodedWav wav{{info.samplerate, info.channels, std::vector<float>(size_t(info.frames * info.channels))}};
    sf_readf_float(file, wav.samples.data(), info.frames);
    SF_INSTRUMENT instrument{};
    if (sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) && instrument.loop_count == 1) {
        wav.loop = {instrument.loops[0].start, instrument.loops[0].end};
    }
    sf_close(file);
    return wav;
}

std::string littleEndian(uint64_t value, size_t size) {
    std::string bytes;
    for (; bytes.size() < size; value >>= 8) bytes += char(value);
    return bytes;
}

std::string bigEndian(uint64_t value, size_t size) {
    const std::string bytes = littleEndian(value, size);
    return {bytes.rbegin(), bytes.rend()};
}

std::string loopedWav(const Wave& wave, uint32_t start, uint32_t end, uint32_t type) {
    std::string file = encoded(wave) + "smpl";
    for (const uint32_t field :
         {60U, 0U, 0U, 0U, 60U, 0U, 0U, 0U, 1U, 0U, 0U, type, start, end - 1, 0U, 0U}) {
        file += littleEndian(field, 4);
    }
    return file.replace(4, 4, littleEndian(file.size() - 8, 4));
}

std::string loopedAiff(const Wave& wave, uint32_t start, uint32_t end) {
    const std::string markers = bigEndian(2, 2) + bigEndian(7, 2) + bigEndian(end, 4) + "\2to" + '\0' +
                                bigEndian(3, 2) + bigEndian(start, 4) + "\3for";
    const std::string instrument =
        bigEndian(0x3c00007f017f0000, 8) + bigEndian(0x000100030007, 6) + bigEndian(0, 6);
    std::string file = encoded(wave, kAiff16) + "MARK" + bigEndian(markers.size(), 4) + markers + "INST" +
                       bigEndian(instrument.size(), 4) + instrument;
    return file.replace(4, 4, bigEndian(file.size() - 8, 4));
}

std::string taggedFlac(const Wave& wave, const std::vector<std::string>& tags) {
    constexpr size_t kAfterStreamInfo = 42;
    std::string block = littleEndian(0, 4) + littleEndian(tags.size(), 4);
    for (const std::string& tag : tags) block += littleEndian(tag.size(), 4) + tag;
    // The encoder's own comments become padding.
    return encoded(wave, kFlac16)
        .replace(kAfterStreamInfo, 1, "\4" + bigEndian(block.size(), 3) + block + "\x81");
}

std::string taggedOgg(const Wave& wave, int format, const std::string& tag) {
    const std::string_view standIn = "COMMENT=";
    const std::string filler(tag.size() - standIn.size(), '#');
    std::string ogg = encodedWithComment(wave, format, filler);
    const size_t at = ogg.find("=" + filler) + 1 - standIn.size();
    resealOggPage(ogg.replace(at, tag.size(), tag), at);
    return ogg;
}

std::string mp2File(size_t count) {
    std::string file;
    while (count-- > 0) file += mp2Frame();
    return file;
}

std::string modFile(bool jumps) {
    constexpr size_t kHeaderBytes = 1084;
    constexpr size_t kPatternBytes = 1024;
    constexpr size_t kSampleBytes = 32;
    std::string file(kHeaderBytes + 2 * kPatternBytes, '\0');
    file.replace(42, 8, bigEndian(kSampleBytes / 2, 2) + bigEndian(64, 2) + bigEndian(kSampleBytes / 2, 4));
    file.replace(950, 4, bigEndian(0x027f0001, 4));
    file.replace(1080, 4, "M.K.");
    file.replace(kHeaderBytes, 4, bigEndian(0x01ac1000, 4)); // Sample 1 at period 428.
    if (jumps) file.replace(file.size() - 4, 4, bigEndian(0x0b01, 4));
    for (size_t at = 0; at < kSampleBytes; ++at)
        file += char(100 * std::sin(kTurn * double(at) / kSampleBytes));
    return file;
}

std::string midiFile(const std::vector<std::string>& tracks) {
    std::string file =
        "MThd" + bigEndian(6, 4) + bigEndian(1, 2) + bigEndian(tracks.size(), 2) + bigEndian(96, 2);
    for (const std::string& track : tracks) {
        file += "MTrk" + bigEndian(track.size() + 4, 4) + track + midiEvent(0, {0xff, 0x2f, 0});
    }
    return file;
}

std::string midiEvent(uint32_t delay, const std::vector<int>& bytes) {
    std::string event(1, char(delay & 0x7f));
    while ((delay >>= 7) > 0) event.insert(event.begin(), char(delay | 0x80));
    for (const int byte : bytes) event += char(byte);
    return event;
}

std::string midiMarker(uint32_t delay, const std::string& text) {
    return midiEvent(delay, {0xff, 0x06, int(text.size())}) + text;
}

} // namespace kiln::test
