#pragma once

#include "tools/common/diagnostics.h"

namespace kiln {

enum MidiStatus : uint8_t {
    kMidiNoteOff = 0x80,
    kMidiNoteOn = 0x90,
    kMidiKeyPressure = 0xa0,
    kMidiController = 0xb0,
    kMidiProgram = 0xc0,
    kMidiChannelPressure = 0xd0,
    kMidiPitchBend = 0xe0,
    kMidiSystemExclusive = 0xf0,
};

struct MidiEvent {
    MidiStatus kind() const { return MidiStatus(status & 0xf0); }
    int channel() const { return status & 0x0f; }
    bool startsNote() const { return kind() == kMidiNoteOn && data[1] != 0; }

    double seconds = 0;
    uint8_t status = 0;
    std::string_view data; ///< The bytes after the status, in the file.
};

/// The tracks of a standard MIDI file, merged in order of time.
struct MidiSong {
    std::vector<MidiEvent> events;
    double seconds = 0;
    std::optional<double> loopStart; ///< From a "loopStart" marker or controller 111.
    std::optional<double> loopEnd;   ///< From a "loopEnd" marker.
};

/// The song refers to `content`. Throws InputError.
MidiSong readMidiFile(std::string_view content, const std::string& file);

} // namespace kiln
