#pragma once

#include "runtime/ui/seat_signal.h"
#include "runtime/ui/values.h"
#include "runtime/world/mailboxes.h"

namespace kiln {

/// The ready-made screens, for a level that names none.
const UiView& standardUi();

/// Whose a screen is.
struct ScreenOwner {
    bool operator==(const ScreenOwner&) const = default;

    int32_t seat = 0; ///< 0 for everyone's.
    EntityId entity = kNone;
};

struct OpenScreen {
    uint32_t screen = 0;
    ScreenOwner owner;
    glm::vec3 offset{0}; ///< From its entity.
};

/// A signal that the game has accepted.
struct ScreenEvent {
    const UiWidget* widget;
    UiValue value;
    ScreenOwner owner; ///< Of the screen.
};

/// The screens that scripts have opened, and the values that they show. This much is part of the game, so it
/// is hashed and saved. Focus, transitions and the screens that a player opens are not.
class Screens : public System {
public:
    static constexpr size_t kMostOpen = 4096;

    Screens(World& world, const Mailboxes& mailboxes, MemoryPool& memory);

    /// Opens those that a level starts with.
    void start();

    const UiView& ui() const { return ui_; }
    /// The lowest first.
    std::span<const OpenScreen> opened() const { return open_; }
    /// Goes up whenever opened() changes.
    uint32_t revision() const { return revision_; }
    bool isOpen(uint32_t screen, ScreenOwner owner) const;
    /// One that is open already comes to the top.
    void open(const OpenScreen& screen);
    void close(uint32_t screen, ScreenOwner owner);

    /// A field or mailbox of the entity, or else a value of the seat or of all, or else a field or mailbox of
    /// the seat's entity, or else a global mailbox. One that reads 0 is absent.
    UiValue find(std::string_view name, ScreenOwner owner) const;
    /// Sets the control's value. Nothing, if this seat cannot have made the signal. The event refers to it.
    std::optional<ScreenEvent> accept(const SeatSignal& signal);

    void onRemove(LiveEntity& entity) override;
    void saveShared(PlainWriter& out) override;
    void loadShared(PlainReader& in) override;

    UiValues values;
    /// Of the step that is running.
    std::span<const SeatSignal> signals;
    /// An effect of the level's that follows the pointer, or kNone.
    uint32_t trail = kNone;

private:
    UiValue findIn(const LiveEntity* entity, std::string_view name) const;
    std::optional<ScreenOwner> ownerFor(const SeatSignal& signal) const;
    std::optional<UiValue> valueFrom(const SeatSignal& signal) const;

    World& world_;
    const Mailboxes& mailboxes_;
    UiView ui_;
    std::pmr::vector<OpenScreen> open_;
    uint32_t revision_ = 1;
};

} // namespace kiln
