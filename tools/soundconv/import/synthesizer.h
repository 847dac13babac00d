#pragma once

#include <fluidsynth.h>

#include <memory>

#include "tools/soundconv/import/midi_file.h"

namespace kiln {

/// FluidSynth with one sound font, in stereo and at its default gain, reverb and chorus.
class Synthesizer {
public:
    /// Throws InputError, blaming `fontFile`.
    Synthesizer(std::string_view font, const std::string& fontFile, uint32_t sampleRate);

    void send(const MidiEvent& event);
    /// Lets go of every key and pedal.
    void releaseAll();
    void render(std::span<float> frames);

    /// The channel's program, if the font lacks it.
    std::optional<int> missingProgram(int channel) const;

private:
    std::unique_ptr<fluid_settings_t, void (*)(fluid_settings_t*)> settings_;
    std::unique_ptr<fluid_synth_t, void (*)(fluid_synth_t*)> synth_;
};

} // namespace kiln
