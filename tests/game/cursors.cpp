#include "runtime/player/presenter.h"
#include "tests/game/screen.h"

namespace kiln::test {
namespace {

/// A red cursor with a green child, over a floor with a pillar 3 m high.
std::string cursorLevelXml() {
    return darkXml() + overheadXml() + floorXml() + boxXml("pillar", {4, 1.5, 0}, {2, 3, 2}) +
           entityXml("hand", "Cursor", {-4, 0.5, 0},
                     "range=8; speed=6; size=1 1 1; inset=0.5; drawAs=box; tint=#ff0000; glow=1", "",
                     entityXml("tag", "Entity", {0, 0, 2}, "drawAs=box; tint=#00ff00; glow=1"));
}

glm::vec2 steerCursor(Screen& screen, glm::vec2 push = {0, 0}, int steps = 1) {
    Actions actions;
    for (; steps > 0; --steps) {
        actions.set(kMoveRight, push.x);
        actions.set(kMoveForward, push.y);
        screen.view->cursors().steer(0, 1, actions);
    }
    return glm::vec2(actions.get(kMoveRight), actions.get(kMoveForward)) * 8.0F;
}

} // namespace

TEST_CASE("a cursor is drawn where its player has moved it, before the game has heard of that") {
    Screen screen;
    screen.show(cursorLevelXml());
    const uint64_t hash = screen.game->stateHash();
    CHECK(glm::distance(steerCursor(screen, {0, 1}, 30), {-4, 3}) < 0.01F);
    screen.shoot(Quality::Lowest);
    CHECK(screen.colorAt({-4, 1, 3}).r > 200);
    CHECK(screen.colorAt({-4, 1, 5}).g > 200);
    CHECK(screen.colorAt({-4, 1, 0}).r < 20);
    CHECK(screen.game->stateHash() == hash);
    CHECK(glm::length(steerCursor(screen, {1, 0}, 600)) == Approx(8).margin(0.01));

    screen.game->seats.driven(1).emplace();
    CHECK(glm::distance(steerCursor(screen, {0, 1}), {0, 8}) < 0.01F);
    CHECK(!screen.view->cursors().wantsPointer());
}

TEST_CASE("with easing, each push of a cursor starts slowly") {
    Screen screen;
    screen.show(entityXml("hand", "Cursor", {0, 0, 0}, "range=8; speed=6; easing=0.5"));
    CHECK(steerCursor(screen, {0, 1}, 30).y == Approx(1.55).margin(0.01));
    CHECK(steerCursor(screen, {0, 1}, 30).y == Approx(4.55).margin(0.01));
    steerCursor(screen);
    CHECK(steerCursor(screen, {0, -1}, 5).y == Approx(4.5).margin(0.01));
}

TEST_CASE("a cursor follows the pointer onto the top of what it points at, until a key moves it") {
    Screen screen;
    screen.show(cursorLevelXml());
    steerCursor(screen);
    screen.shoot(Quality::Lowest);
    LocalCursors& cursors = screen.view->cursors();
    CHECK(cursors.wantsPointer());
    const glm::vec2 atSide = screen.pixelOf({3, 1.5, 0});
    cursors.point(screen.view->views(), atSide);
    CHECK(glm::distance(steerCursor(screen), {3.5, 0}) < 0.15F);
    cursors.settle(1);
    CHECK(cursors.shiftOf(screen.entity("hand")).y == Approx(3).margin(0.05));

    const glm::vec2 moved = steerCursor(screen, {0, 1}, 30);
    cursors.point(screen.view->views(), atSide);
    CHECK(steerCursor(screen) == moved);
}

TEST_CASE("under a fixed camera, a cursor follows the pointer while the right button is held") {
    Screen screen;
    screen.start(cursorLevelXml());
    Presenter presenter(SoundOutput::Silent, "");
    presenter.show(*screen.game, false);
    Renderer renderer;
    presenter.draw(Frame({64, 64}, false), renderer, false);
    CHECK(presenter.takeActions()[0].get(kMoveRight) == Approx(-0.5).margin(0.01));
    presenter.screens().handle({DeviceEvent::Kind::Button, 1, true});
    presenter.screens().handle({DeviceEvent::Kind::Pointer, 0, false, {32, 32}});
    CHECK(presenter.takeActions()[0].get(kMoveRight) == Approx(0).margin(0.05));
    presenter.hide();
}

} // namespace kiln::test
