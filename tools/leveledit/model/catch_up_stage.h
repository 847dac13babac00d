#pragma once

#include <map>

#include "runtime/world/stage.h"

namespace kiln::leveledit {

/// A stage on which steps that were played already can be taken again, without all their sounds at once.
template <class Base>
class CatchUpStage : public Base {
public:
    using Base::Base;

    /// From now on, sounds and texts wait.
    void hold() { held_.emplace(); }
    void age(double seconds) { held_->now += seconds; }
    /// Texts and a script's sounds may last, so they go on from where they would be by now.
    void release() {
        const Held held = *std::exchange(held_, std::nullopt);
        for (const auto& [request, start] : held.sounds) {
            Base::playSound(request);
            Base::seekSound(request.id, held.now - start);
        }
        for (const auto& [place, text] : held.texts) {
            const auto left = float(text.end.value_or(held.now) - held.now);
            if (!text.end || left > 0) Base::showText(place, text.words, left);
        }
    }

    void playSound(const SoundRequest& request) override {
        if (!held_) Base::playSound(request);
        if (held_ && request.id != 0) held_->sounds.emplace_back(request, held_->now);
    }
    void stopSound(uint64_t id, float fadeSeconds) override {
        if (held_) std::erase_if(held_->sounds, [&](const auto& sound) { return sound.first.id == id; });
        Base::stopSound(id, fadeSeconds);
    }
    void showText(TextPlace place, std::string_view text, float seconds) override {
        if (!held_) return Base::showText(place, text, seconds);
        held_->texts[place] = {std::string(text),
                               seconds > 0 ? std::optional(held_->now + seconds) : std::nullopt};
    }

private:
    struct Text {
        std::string words;
        std::optional<double> end;
    };
    struct Held {
        double now = 0;
        std::vector<std::pair<SoundRequest, double>> sounds; ///< Each with its start.
        std::map<TextPlace, Text> texts;
    };

    std::optional<Held> held_;
};

} // namespace kiln::leveledit
