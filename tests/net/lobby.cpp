#include "runtime/player/network_screens.h"
#include "runtime/render/headless_context.h"
#include "tests/net/machines.h"

namespace kiln::test {
namespace {

/// A machine with a player at its screens.
class Desk : public Machine {
public:
    Desk(Pack& pack, const std::filesystem::path& folder, net::NetworkOptions options)
        : Machine(pack, folder, std::move(options)) {
        presenter.show(session->game());
        networkScreens_.emplace(network, *session, presenter);
        draw();
    }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk() override { presenter.hide(); }

    void advance() override {
        Machine::advance();
        networkScreens_->advance(kSimulationStep);
        presenter.advance(clock, kSimulationStep);
    }
    void draw() {
        presenter.draw(picture_, renderer_, false);
        presenter.drawScreens(picture_, true);
    }
    std::string text() { return screens.interface.transcript(); }
    bool shows(std::string_view part) { return text().find(part) != std::string::npos; }

    void click(std::string_view idOrText) {
        INFO(idOrText << " among\n" << text());
        draw();
        const std::optional<UiRect> rect = screens.interface.locate(idOrText);
        REQUIRE(rect);
        for (const bool down : {true, false})
            screens.handle({DeviceEvent::Kind::Button, 0, down, rect->centre()});
        advance();
    }
    void press(int key, bool down = true) {
        screens.handle({DeviceEvent::Kind::Key, key, down});
        networkScreens_->handle({DeviceEvent::Kind::Key, key, down});
    }
    void tap(int key) { press(key), press(key, false), advance(); }
    void type(std::string_view letters) {
        text();
        for (const char letter : letters) {
            press('Q');
            screens.handle({DeviceEvent::Kind::Letter, letter});
        }
    }
    void fill(std::string_view id, std::string_view letters) {
        click(id);
        for (int count = 0; count < 20; ++count) tap(kDeviceBackspace);
        type(letters);
    }

    void onGameStart(Game& game, bool continues) override {
        presenter.show(game, continues, network.match() != nullptr ? match().overview().ownSeat : 1);
        if (!continues) networkScreens_->onGameStart();
        draw();
    }
    void onGameEnd(Game&) override { presenter.hide(); }
    void onRemark(const net::Remark& remark) override { networkScreens_->hear(remark); }
    Actions takeActions() override { return actions = presenter.takeActions()[0]; }
    std::span<const SeatSignal> takeSignals() override {
        const std::span<const SeatSignal> taken = screens.takeSignals();
        signalCount += taken.size();
        return taken;
    }
    void step(std::span<const Actions> players, std::span<const SeatSignal> given) override {
        screens.confirmSignals(given);
        Machine::step(players, given);
    }

    size_t signalCount = 0;
    Presenter presenter{SoundOutput::Silent, ""};
    GameScreens& screens = presenter.screens();

private:
    Frame picture_{{240, 180}, false};
    Renderer renderer_;
    std::optional<NetworkScreens> networkScreens_;
};

struct DeskParty {
    void await(std::string_view part) {
        CAPTURE(part);
        party.runUntil([&] { return desk.shows(part); });
    }
    void enterAsGuest(std::string_view password) {
        if (!desk.screens.interface.isOpen("network")) await("Network game"), desk.click("Network game");
        desk.fill("network.address", party.address);
        desk.fill("network.password", password);
        desk.click("Join");
    }
    /// In seat 2.
    Machine& playAsGuest() {
        Machine& host = party.host();
        enterAsGuest("");
        await("Ready");
        desk.click("network.ready");
        party.start(host);
        await("Seat 2 has 200");
        return host;
    }

    std::unique_ptr<HeadlessContext> context = orThrow(HeadlessContext::create(), "GL");
    Party party;
    Desk& desk = party.add<Desk>({"Ann"});
};

} // namespace

TEST_CASE_METHOD(
    DeskParty,
    "a guest finds its way from the title through the lobby, and its password stays out of the game") {
    Machine& host = party.host({"{@kiln.quit}", "sesame"});
    enterAsGuest("wrong");
    await("The password is wrong.");
    enterAsGuest("sesame");
    await("Level: The arena");
    desk.type("Hi {jump}");
    desk.tap(kDeviceEnter);
    await("Ann: Hi {jump}");
    CHECK((desk.shows("{@kiln.quit}\nhost") && !host.network.asHost()->canStart() && desk.signalCount == 0));
    desk.click("network.ready");
    party.start(host);
    await("T opens the chat.");
    desk.tap('T');
    desk.type("Go");
    desk.tap(kDeviceEnter);
    party.runUntil([&] { return host.hasHeard("Ann said Go"); });
    CHECK(!desk.screens.interface.hasMenu(1));
    CHECK(party.read("Ann/network/last.txt") == "Ann\n" + party.address + "\n");

    host.network.hangUp();
    await("The host has ended the game.");
    desk.tap(' ');
    party.runFor(70);
    desk.click("Leave");
    await("Network game");
    CHECK(desk.session->levelName() == "title");
}

TEST_CASE_METHOD(DeskParty, "a host starts from its lobby, and chooses what happens after a drop") {
    await("Network game");
    desk.click("Network game");
    desk.fill("network.address", "nonsense");
    desk.click("Host");
    CHECK(desk.shows("write it with its port"));
    desk.fill("network.address", "127.0.0.1:0");
    desk.click("Host");
    party.address = desk.network.address();
    Machine& bob = party.join("Bob");
    party.runUntil([&] { return desk.network.asHost()->canStart(); });
    await("2 of 32 seats");
    desk.click("Start");
    await("Seat 1 has 100");
    bob.network.hangUp();
    await("Let the computer play");
    desk.click("Wait");
    await("Waiting for Bob. Escape shows the choices.");
    desk.screens.togglePause();
    desk.advance();
    desk.click("Let the computer play");
    party.runUntil([&] { return desk.hasHeard("the computer has led\tBob"); });
    CHECK(!desk.screens.interface.hasMenu(1));

    desk.screens.togglePause();
    const uint64_t before = desk.session->frames();
    party.runFor(10);
    CHECK((desk.session->frames() == before + 10 && desk.shows("goes on")));
}

TEST_CASE_METHOD(DeskParty,
                 "a guest has the screens and cursor of its own seat, which answer before the host does") {
    Machine& host = playAsGuest();
    host.command("shop 1");
    host.command("hand 2");
    party.runUntil([&] { return desk.session->game().screens.opened().size() == 2; });
    party.runFor(2);
    CHECK(!desk.shows("Bid"));

    host.isStalled = true;
    const float before = desk.actions.get(kMoveForward);
    desk.press('W');
    party.runFor(30);
    desk.press('W', false);
    // 5 m of its range of 30.
    CHECK(std::abs(desk.actions.get(kMoveForward) - before) == Approx(5.0 / 30).margin(0.01));
    host.isStalled = false;

    host.command("shop 2");
    await("Bid 0");
    host.isStalled = true;
    for (int count = 0; count < 3; ++count) desk.tap(kDeviceRight);
    party.runFor(10);
    CHECK(desk.shows("Bid 3"));
    host.isStalled = false;
    party.runUntil([&] { return host.session->game().screens.values.find("bid", 2).number == 3; });
    desk.click("Save");
    await("Only the host can do that.");
}

} // namespace kiln::test
