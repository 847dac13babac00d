#pragma once

#include <optional>

#include "formats/input_view.h"
#include "formats/sound_view.h"
#include "runtime/world/world.h"

namespace kiln {

struct SoundRequest {
    uint64_t cue = 0;
    uint64_t id = 0; ///< 0 if nothing will refer to it.
    std::optional<glm::vec3> position;
    EntityId follows = kNone;
    float volume = 1;
    float pitch = 1;
    float fadeSeconds = 0;
};

enum class TextPlace : uint32_t { TopLeft, Top, TopRight, Centre, Bottom };

constexpr std::string_view kTextPlaceNames[] = {"topLeft", "top", "topRight", "centre", "bottom"};

/// All that a game sends to its players. Nothing comes back, so a game runs the same with no stage at all,
/// which is what this base class is. Names are hashed, and seats count from 1.
class Stage {
public:
    static constexpr uint64_t kMusic = ~uint64_t{0};

    virtual ~Stage() = default;

    virtual void playSound(const SoundRequest&) {}
    virtual void playMusic(uint64_t /*cue*/, float /*fadeSeconds*/) {}
    virtual void stopSound(uint64_t /*id*/, float /*fadeSeconds*/) {}
    virtual void seekSound(uint64_t /*id*/, double /*seconds*/) {}
    virtual void setVolume(std::string_view /*category*/, float /*volume*/) {}
    virtual void rumble(int32_t /*seat*/, uint64_t /*effect*/, float /*strength*/) {}
    virtual void rebind(int32_t /*seat*/, std::string_view /*action*/, std::string_view /*control*/) {}
    /// `asset` is the level's. It plays once.
    virtual void playEffect(uint32_t /*asset*/, const Transform&) {}
    /// With 0 seconds it stays until other text takes its place.
    virtual void showText(TextPlace, std::string_view /*text*/, float /*seconds*/) {}
    virtual void print(std::string_view /*line*/) {}
};

/// The sound banks and the input file that a level's settings name.
class LevelNames {
public:
    explicit LevelNames(World& world);

    std::span<const SoundBankView> banks() const { return banks_; }
    bool hasCue(uint64_t hash) const;
    const InputView& input() const { return input_; }

private:
    std::pmr::vector<SoundBankView> banks_;
    InputView input_ = InputView::standard();
};

} // namespace kiln
