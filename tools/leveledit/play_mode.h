#pragma once

#include "tools/leveledit/model/play_run.h"
#include "tools/leveledit/sketch.h"
#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// Plays the unsaved level in the place of the views. What is changed by hand meanwhile is an edit of the
/// level, which the game takes up after the next bake, and which stopping offers to undo.
class PlayMode {
public:
    explicit PlayMode(Workbench& bench);
    PlayMode(const PlayMode&) = delete;
    PlayMode& operator=(const PlayMode&) = delete;
    ~PlayMode();

    /// It begins on a draft, or once the bake has caught up. With no `start`, the player starts where the
    /// level says.
    void request(std::optional<glm::vec3> start);
    void stop();
    /// Begins, or carries on in a newer bake. Returns false if it was to begin and the level has errors.
    bool followBake();

    bool isRequested() const { return isRequested_; }
    bool isPlaying() const { return running_ != nullptr; }
    bool isPaused() const;
    void takeKeys();
    void drawButtons();
    void drawView(float seconds);
    void drawValues();

    /// What the last game reported.
    std::vector<Diagnostic> problems;

private:
    struct Running;

    void begin(std::shared_ptr<BakedLevel> baked);
    std::unique_ptr<PlayRun> startRun(std::shared_ptr<BakedLevel> baked, Stage& stage) const;
    void replaceDraft();
    void reload(bool continues);
    void setPaused(bool isPaused);
    void advance(float seconds);
    void usePointer(const Sketch& sketch, float seconds);
    void pick(const Sketch& sketch);
    void dragChosen(const Sketch& sketch);

    Workbench& bench_;
    Viewport viewport_;
    std::unique_ptr<Running> running_;
    std::optional<glm::vec3> start_;
    uint64_t stateBefore_ = 0; ///< The document's.
    float startHeading_ = 0;
    bool isRequested_ = false;
    bool hasTriedDraft_ = false;
};

} // namespace kiln::leveledit
