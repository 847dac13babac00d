#pragma once

#include "runtime/audio/cue_table.h"
#include "runtime/audio/mixer.h"
#include "runtime/audio/voice_order.h"

namespace kiln {

/// Every sound that is playing, heard or not. It keeps their time, and decides which have a voice.
/// Mixer describes the calls that the two share.
class Soundscape {
public:
    explicit Soundscape(const MixerOptions& options);

    bool play(const DrawnCue& drawn, const CueOptions& options);
    bool plays(SoundId id, uint64_t cueHash) const;
    void move(SoundId id, glm::vec3 position);
    void fade(SoundId id, float volume, float seconds);
    void seek(SoundId id, double seconds);
    void stop(SoundId id, float fadeSeconds);
    void stopAll(float fadeSeconds, bool keepsMusic);
    std::optional<double> playhead(SoundId id) const;
    bool empty() const { return sounds_.empty(); }

    void setListener(glm::vec3 position, glm::vec3 forward, glm::vec3 up);
    void setVolume(uint64_t category, float volume);
    float volume(uint64_t category) const;
    void setPaused(bool paused) { paused_ = paused; }
    void setSpeed(float speed);

    /// Replaces `orders` with what is to be heard from now on.
    void giveVoices(std::vector<VoiceOrder>& orders);
    /// By the time since giveVoices().
    void advance(double seconds);

private:
    struct Ramp {
        void aim(float wanted, float seconds);
        void advance(float seconds);

        float value = 1;
        float target = 1;
        float secondsLeft = 0;
    };

    struct Sound : DrawnCue {
        bool ended() const { return frame >= sound.info.frameCount; }
        bool stopping() const { return presence.target == 0; }

        SoundId id = 0;
        uint64_t serial = 0;
        std::optional<glm::vec3> position;
        Ramp level;    ///< The caller's volume.
        Ramp presence; ///< Fades in and out.
        double frame = 0;
        double framesPerSecond = 0; ///< 0 until giveVoices() has seen it, and while it is paused.
        float reach = 0;            ///< The factor that distance and the player's volumes make.
        bool displaced = false;
    };

    /// kNone if there is none, or it has ended.
    uint32_t find(SoundId id) const;
    bool makeRoom(uint32_t priority);
    void jump(Sound& sound, double seconds);
    float reachOf(const Sound& sound) const;
    float speedOf(const Sound& sound) const;
    void rank();
    VoiceOrder orderFor(const Sound& sound) const;
    void dropFinished();

    MixerOptions options_;
    std::vector<Sound> sounds_;
    std::vector<Sound*> ranked_;
    std::vector<std::pair<uint64_t, float>> volumes_;
    glm::vec3 listener_{0};
    glm::mat3 toListener_{1};
    uint64_t lastSerial_ = 0;
    float speed_ = 1;
    bool paused_ = false;
};

} // namespace kiln
