#include "tools/soundconv/import/midi_file.h"

#include <algorithm>
#include <utility>

#include "tools/soundconv/import/byte_reading.h"

namespace kiln {
namespace {

constexpr uint8_t kMeta = 0xff;
constexpr uint8_t kEscape = 0xf7;
constexpr uint8_t kMetaMarker = 0x06;
constexpr uint8_t kMetaEndOfTrack = 0x2f;
constexpr uint8_t kMetaTempo = 0x51;
constexpr char kLoopController = 111;
constexpr size_t kMaxMidiBytes = 16 << 20;

struct TrackEvent {
    uint64_t tick = 0;
    uint8_t status = 0;
    uint8_t metaType = 0;
    std::string_view data;

    bool isMeta(uint8_t type) const { return status == kMeta && metaType == type; }
};

class TrackReader {
public:
    TrackReader(std::string_view track, const std::string& file) : rest_(track), file_(file) {}

    void appendTo(std::vector<TrackEvent>& events) {
        while (!rest_.empty()) {
            if (events.emplace_back(next()).isMeta(kMetaEndOfTrack)) return;
        }
    }

private:
    InputError broken() const { return {{file_}, "a MIDI track is damaged; export it again"}; }

    std::string_view take(size_t count) {
        if (count > rest_.size()) throw broken();
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    uint32_t takeNumber() {
        uint32_t value = 0;
        for (int length = 0; length < 4; ++length) {
            const auto byte = uint8_t(take(1)[0]);
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80) return value;
        }
        throw broken();
    }

    TrackEvent next() {
        tick_ += takeNumber();
        const bool hasStatus = bigEndianAt(rest_, 0, 1) >= 0x80;
        TrackEvent event{tick_, hasStatus ? uint8_t(take(1)[0]) : runningStatus_};
        if (event.status == kMeta) event.metaType = uint8_t(take(1)[0]);
        const bool hasLength =
            event.status == kMeta || event.status == kMidiSystemExclusive || event.status == kEscape;
        event.data = hasLength ? take(takeNumber()) : takeChannelData(event.status);
        return event;
    }

    std::string_view takeChannelData(uint8_t status) {
        if (status < kMidiNoteOff || status > kMidiSystemExclusive) throw broken();
        runningStatus_ = status;
        const std::string_view data = take(status >= kMidiProgram && status < kMidiPitchBend ? 1 : 2);
        if ((data.front() | data.back()) & 0x80) throw broken();
        return data;
    }

    std::string_view rest_;
    const std::string& file_;
    uint64_t tick_ = 0;
    uint8_t runningStatus_ = 0;
};

std::vector<TrackEvent> readTracks(std::string_view rest, uint64_t trackCount, const std::string& file) {
    std::vector<TrackEvent> events;
    for (uint64_t track = 0; track < trackCount;) {
        const size_t size = bigEndianAt(rest, 4, 4);
        if (8 + size > rest.size()) {
            throw cutShort(file, fmt::format("it has {} of {}", track, counted(trackCount, "whole track")));
        }
        if (rest.starts_with("MTrk")) {
            TrackReader(rest.substr(8, size), file).appendTo(events);
            ++track;
        }
        rest.remove_prefix(8 + size);
    }
    std::ranges::stable_sort(events, {}, &TrackEvent::tick);
    return events;
}

/// Turns ticks into seconds. They are parts of a beat, or of a film frame if the division's top bit is set.
class MidiClock {
public:
    MidiClock(uint64_t division, const std::string& file) : ticksPerBeat_(division < 0x8000 ? division : 0) {
        const auto frameRate = double(256 - (division >> 8));
        const double ticksPerSecond =
            ticksPerBeat_ > 0 ? 2 * double(division)
                              : (frameRate == 29 ? 30000.0 / 1001 : frameRate) * double(division & 0xff);
        if (ticksPerSecond == 0)
            throw InputError({file}, "its MIDI header has no time base; export it again");
        secondsPerTick_ = 1 / ticksPerSecond;
    }

    double secondsAt(uint64_t tick) const { return seconds_ + double(tick - tick_) * secondsPerTick_; }

    void setTempo(uint64_t tick, uint64_t microsecondsPerBeat) {
        if (ticksPerBeat_ == 0) return;
        seconds_ = secondsAt(tick);
        tick_ = tick;
        secondsPerTick_ = double(microsecondsPerBeat) / 1e6 / double(ticksPerBeat_);
    }

private:
    uint64_t ticksPerBeat_;
    double secondsPerTick_ = 0;
    uint64_t tick_ = 0;
    double seconds_ = 0;
};

bool isMarker(const TrackEvent& event, std::string_view name) {
    return event.isMeta(kMetaMarker) && equalsIgnoringCase(trim(event.data), name);
}

MidiSong timeEvents(std::span<const TrackEvent> events, MidiClock clock) {
    MidiSong song;
    for (const TrackEvent& event : events) {
        song.seconds = clock.secondsAt(event.tick);
        const bool isLoopController =
            (event.status & 0xf0) == kMidiController && event.data[0] == kLoopController;
        if (!song.loopStart && (isLoopController || isMarker(event, "loopStart")))
            song.loopStart = song.seconds;
        if (!song.loopEnd && isMarker(event, "loopEnd")) song.loopEnd = song.seconds;
        if (event.isMeta(kMetaTempo)) clock.setTempo(event.tick, bigEndianAt(event.data, 0, 3));
        if (event.status <= kMidiSystemExclusive)
            song.events.push_back({song.seconds, event.status, event.data});
    }
    return song;
}

} // namespace

MidiSong readMidiFile(std::string_view content, const std::string& file) {
    constexpr size_t kHeaderBytes = 14;
    constexpr size_t kRiffWrapperBytes = 20;
    if (content.size() > kMaxMidiBytes) throw InputError({file}, "it is over 16 MB of MIDI; split it");
    if (content.starts_with("RIFF")) content = after(content, kRiffWrapperBytes);
    if (content.size() < kHeaderBytes || !content.starts_with("MThd")) {
        throw cutShort(file, "its MIDI header is not whole");
    }
    const uint64_t trackCount = bigEndianAt(content, 10, 2);
    if (bigEndianAt(content, 8, 2) > 1 && trackCount > 1) {
        throw InputError({file}, "it holds separate MIDI sequences; export one as type 0 or 1");
    }
    const MidiClock clock(bigEndianAt(content, 12, 2), file);
    return timeEvents(readTracks(after(content, 8 + bigEndianAt(content, 4, 4)), trackCount, file), clock);
}

} // namespace kiln
