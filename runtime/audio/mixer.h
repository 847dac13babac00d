#pragma once

#include <glm/glm.hpp>
#include <memory>

#include "formats/sound_view.h"
#include "runtime/assets/asset_finder.h"

namespace kiln {

/// The caller's own name for a playing sound. 0 is for one that needs none.
using SoundId = uint64_t;
constexpr SoundId kMusicId = ~SoundId(0);

struct CueOptions {
    /// A sound that has this id already is stopped, and fades out while the new one fades in.
    SoundId id = 0;
    /// Used if the cue has distances. Without it the sound is heard from no place.
    std::optional<glm::vec3> position;
    float volume = 1;
    float pitch = 1;
    float fadeSeconds = 0;
    double startSeconds = 0;
};

enum class SoundOutput {
    Device,   ///< Opened on the mixer's thread when the first bank is added. Silent if there is none.
    Silent,   ///< Sounds last as long as they would, but no device is opened.
    Loopback, ///< Time passes only in render().
};

struct MixerOptions {
    SoundOutput output = SoundOutput::Device;
    uint32_t voices = 32;      ///< Sounds that are heard at once.
    uint32_t mostSounds = 256; ///< Counting those that are too far away or wait for a voice.
    uint32_t seed = 1;
};

/// Plays the cues of banks through OpenAL Soft. It decodes and fades on a thread of its own, so it needs no
/// call each frame. Call it from one thread. Only the constructor and addBank allocate.
class Mixer {
public:
    static constexpr uint32_t kLoopbackRate = 48000;

    explicit Mixer(const MixerOptions& options = {});
    ~Mixer();

    /// The bank's bytes and what `finder`, which may be null, finds must last until removeBanks(). Adding a
    /// bank again does nothing. Of two cues with one name, the later bank's plays.
    Status addBank(const SoundBankView& bank, AssetFinder* finder);
    /// Stops everything. Once it returns, nothing reads the banks' bytes.
    void removeBanks();
    bool hasCue(uint64_t cueHash) const;

    /// False if there is no such cue, or `mostSounds` with higher priorities are playing.
    bool play(uint64_t cueHash, const CueOptions& options = {});
    /// Cross-fades to the cue as kMusicId, unless that is playing it already.
    bool playMusic(uint64_t cueHash, float fadeSeconds);

    /// These do nothing to a sound that has ended.
    void move(SoundId id, glm::vec3 position);
    void fade(SoundId id, float volume, float seconds);
    void seek(SoundId id, double seconds);
    void stop(SoundId id, float fadeSeconds = 0);
    /// For a change of level.
    void stopAll(float fadeSeconds = 0);
    void stopAllButMusic(float fadeSeconds = 0);
    /// How many seconds into its sound it is. Nothing once it has ended or been stopped.
    std::optional<double> playhead(SoundId id) const;

    void setListener(glm::vec3 position, glm::vec3 forward, glm::vec3 up = {0, 1, 0});
    /// By the hash of a category's name, before or after its banks are added. "master" scales them all.
    void setVolume(uint64_t categoryHash, float volume);
    float volume(uint64_t categoryHash) const;
    /// Neither of these touches the categories "music" and "interface".
    void setPaused(bool paused);
    void setSpeed(float speed);

    /// With SoundOutput::Loopback, mixes the next frames: left and right, at kLoopbackRate.
    void render(std::span<float> out);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace kiln
