#include "tools/soundconv/import/synthesizer.h"

#include <charconv>
#include <cstring>

#include "tools/soundconv/import/byte_reading.h"

namespace kiln {
namespace {

constexpr int kPolyphony = 1024;

fluid_settings_t* createSettings(uint32_t sampleRate) {
    // Otherwise it prints to stderr, and asks each audio driver about the machine's devices.
    for (int level = 0; level < LAST_LOG_LEVEL; ++level) fluid_set_log_function(level, nullptr, nullptr);
    const char* noDrivers[] = {nullptr};
    fluid_audio_driver_register(noDrivers);
    fluid_settings_t* settings = new_fluid_settings();
    if (settings == nullptr) throw std::bad_alloc();
    fluid_settings_setnum(settings, "synth.sample-rate", sampleRate);
    fluid_settings_setint(settings, "synth.polyphony", kPolyphony);
    fluid_settings_setint(settings, "synth.lock-memory", 0);
    return settings;
}

/// A loader is handed nothing but a name, so the name is the address of the bytes.
std::string nameOfBytes(const std::string_view& bytes) {
    return fmt::format("{}", reinterpret_cast<uintptr_t>(&bytes));
}

void* openNamedBytes(const char* name) {
    uintptr_t address = 0;
    std::from_chars(name, name + std::strlen(name), address);
    return new MemoryFile{*std::bit_cast<const std::string_view*>(address)};
}

fluid_sfloader_t* createMemoryLoader(fluid_settings_t* settings) {
    fluid_sfloader_t* loader = new_fluid_defsfloader(settings);
    fluid_sfloader_set_callbacks(
        loader, openNamedBytes,
        [](void* out, fluid_long_long_t count, void* self) {
            return MemoryFile::from(self).read(out, size_t(count)) == size_t(count) ? FLUID_OK : FLUID_FAILED;
        },
        [](void* self, fluid_long_long_t offset, int whence) {
            return MemoryFile::from(self).seek(offset, whence) >= 0 ? FLUID_OK : FLUID_FAILED;
        },
        [](void* self) { return fluid_long_long_t(MemoryFile::from(self).position); },
        [](void* self) {
            delete &MemoryFile::from(self);
            return FLUID_OK;
        });
    return loader;
}

void checkFontHeader(std::string_view font, const std::string& file) {
    if (!font.starts_with("RIFF") || !after(font, 8).starts_with("sfbk")) {
        throw InputError({file}, "this is not a sound font; name an SF2 or SF3 file");
    }
    if (const uint64_t size = 8 + littleEndianAt(font, 4, 4); size > font.size()) {
        throw cutShort(file, fmt::format("it has {} of {}", font.size(), counted(size, "byte")));
    }
}

} // namespace

Synthesizer::Synthesizer(std::string_view font, const std::string& fontFile, uint32_t sampleRate)
    : settings_(createSettings(sampleRate), delete_fluid_settings),
      synth_(new_fluid_synth(settings_.get()), delete_fluid_synth) {
    if (!synth_) throw std::bad_alloc();
    checkFontHeader(font, fontFile);
    fluid_synth_add_sfloader(synth_.get(), createMemoryLoader(settings_.get()));
    if (fluid_synth_sfload(synth_.get(), nameOfBytes(font).c_str(), 1) == FLUID_FAILED) {
        throw InputError({fontFile}, "this sound font is damaged; copy it again, or name another");
    }
}

void Synthesizer::send(const MidiEvent& event) {
    fluid_synth_t* synth = synth_.get();
    const int channel = event.channel();
    const auto first = int(bigEndianAt(event.data, 0, 1));
    const auto second = int(bigEndianAt(event.data, 1, 1));
    switch (event.kind()) {
        case kMidiNoteOff: fluid_synth_noteoff(synth, channel, first); break;
        case kMidiNoteOn: fluid_synth_noteon(synth, channel, first, second); break;
        case kMidiKeyPressure: fluid_synth_key_pressure(synth, channel, first, second); break;
        case kMidiController: fluid_synth_cc(synth, channel, first, second); break;
        case kMidiProgram: fluid_synth_program_change(synth, channel, first); break;
        case kMidiChannelPressure: fluid_synth_channel_pressure(synth, channel, first); break;
        case kMidiPitchBend: fluid_synth_pitch_bend(synth, channel, first | second << 7); break;
        case kMidiSystemExclusive:
            if (!event.data.ends_with('\xf7')) break;
            fluid_synth_sysex(synth, event.data.data(), int(event.data.size() - 1), nullptr, nullptr, nullptr,
                              0);
    }
}

void Synthesizer::releaseAll() {
    constexpr int kSustainPedal = 64;
    constexpr int kSostenutoPedal = 66;
    for (int channel = 0; channel < fluid_synth_count_midi_channels(synth_.get()); ++channel) {
        fluid_synth_cc(synth_.get(), channel, kSustainPedal, 0);
        fluid_synth_cc(synth_.get(), channel, kSostenutoPedal, 0);
        fluid_synth_all_notes_off(synth_.get(), channel);
    }
}

void Synthesizer::render(std::span<float> frames) {
    fluid_synth_write_float(synth_.get(), int(frames.size() / 2), frames.data(), 0, 2, frames.data(), 1, 2);
}

std::optional<int> Synthesizer::missingProgram(int channel) const {
    int font = 0;
    int bank = 0;
    int program = 0;
    fluid_synth_get_program(synth_.get(), channel, &font, &bank, &program);
    fluid_preset_t* preset = fluid_synth_get_channel_preset(synth_.get(), channel);
    return preset != nullptr && fluid_preset_get_num(preset) == program ? std::nullopt
                                                                        : std::optional(program);
}

} // namespace kiln
