#include "runtime/net/input_queue.h"
#include "tests/net/machines.h"

namespace kiln::test {
namespace {

using net::Phase;
using net::Reason;

/// A guest that says whatever a test wants.
class Impostor {
public:
    Impostor(Party& party, std::vector<std::byte> greeting)
        : party_(party),
          link_(orThrow(net::connectTo(*net::Address::parse(party.address), std::move(greeting)), "a link")) {
    }

    void send(Bytes bytes) {
        party_.runUntil([&] { return listen(), host_ != 0; });
        link_->send(host_, bytes, net::Link::Delivery::Sure);
    }
    /// Nothing, if the host has hung up without a word.
    std::optional<Reason> awaitEnd() {
        party_.runUntil([&] { return listen(), isLost_; });
        return reason_;
    }
    bool isConnected() { return listen(), host_ != 0 && !isLost_; }

private:
    void listen() {
        for (const net::Link::Event& event : link_->takeEvents()) {
            host_ = std::max(host_, event.peer);
            isLost_ |= event.kind == net::Link::Event::Kind::Lost;
            const std::optional<net::FromHost> message = net::decodeFromHost(event.bytes);
            if (message && std::holds_alternative<net::Farewell>(*message))
                reason_ = std::get<net::Farewell>(*message).reason;
        }
    }

    Party& party_;
    std::unique_ptr<net::Link> link_;
    net::PeerId host_ = 0;
    bool isLost_ = false;
    std::optional<Reason> reason_;
};

std::vector<std::byte> helloTo(const Machine& host, const std::string& name) {
    return encode(net::Hello{.identity = net::identityOf(*host.session), .name = name});
}

SeatSignal pressOf(const Machine& machine, std::string_view text, uint32_t row = 0) {
    const UiView& ui = machine.session->game().screens.ui();
    const auto button =
        std::ranges::find(ui.widgets, text, [&](const UiWidget& widget) { return ui.text(widget.text); });
    return {SeatSignal::Kind::Press, 1, uint32_t(button - ui.widgets.begin()), row};
}

const Actions& actionsIn(const Machine& machine, int32_t seat) {
    return machine.session->game().seats.ofSeat(seat).now;
}

} // namespace

TEST_CASE("the lobby tells why it turns someone away") {
    Party party;
    Machine& host = party.host({.name = "Host", .password = "sesame", .level = "duel"});
    CHECK(party.join("Host", "sesame").endedFor(Reason::NameTaken));
    CHECK(party.join("Ann", "sesame").isIn(Phase::Lobby));
    CHECK(party.join("Bob", "sesame").endedFor(Reason::Full));
    CHECK(Impostor(party, encode(net::Hello{.identity = {"0.0.1", host.session->content()}})).awaitEnd() ==
          Reason::OtherVersion);
    CHECK(Impostor(party, encode(net::Hello{net::kProtocolVersion + 1})).awaitEnd() == Reason::OtherVersion);
    CHECK(Impostor(party, encode(net::Ready{true})).awaitEnd() == Reason::BadMessage);
    int guesses = 0;
    while (guesses < 30 && party.join("Eve", "guess").endedFor(Reason::WrongPassword)) ++guesses;
    CHECK((guesses >= 3 && guesses < 30));
    CHECK(host.match().overview().players.size() == 2);
}

TEST_CASE("connections that say nothing are few and short, and a flood is cut off") {
    Party party;
    Machine& host = party.host();
    Impostor flooder(party, helloTo(host, "Eve"));
    for (int count = 0; count < 5000; ++count) flooder.send(encode(net::Say{"Again"}));
    flooder.awaitEnd();
    party.runUntil([&] { return host.hasHeard("Eve left"); });
    CHECK(std::ranges::count(host.heard, '\n') < 20);

    std::vector<Impostor> silent;
    while (silent.size() < 12) silent.emplace_back(party, std::vector<std::byte>());
    const auto connected = [&] { return std::ranges::count_if(silent, &Impostor::isConnected); };
    party.runUntil([&] { return connected() >= 8; });
    party.runFor(50);
    CHECK(connected() == 8);
    std::ranges::find_if(silent, &Impostor::isConnected)->awaitEnd();
    CHECK(party.join("Ann").isIn(Phase::Lobby));
}

TEST_CASE("a player who sends what none may loses the seat, and the others play on") {
    const std::vector<std::byte> wrong[] = {
        {std::byte{3}, std::byte{0xff}},
        encode(net::Signal{{.kind = SeatSignal::Kind::Command, .text = std::string_view("crates 9")}}),
        encode(net::Inputs{.epoch = 1, .received = 1'000'000}),
        encode(net::Mismatch{1, 1'000'000}),
        encode(net::Frames{})};
    Party party;
    Machine& host = party.host({.name = "Host", .handsOver = true});
    Machine& ann = party.join("Ann");
    std::vector<Impostor> rogues;
    for (size_t index = 0; index < std::size(wrong); ++index)
        rogues.emplace_back(party, helloTo(host, "")).send(encode(net::Ready{true}));
    party.runUntil([&] {
        return host.match().overview().players.size() == 2 + rogues.size() &&
               host.network.asHost()->canStart();
    });
    host.network.start();
    for (size_t index = 0; index < rogues.size(); ++index) {
        rogues[index].send(wrong[index]);
        CHECK(rogues[index].awaitEnd() == Reason::BadMessage);
    }
    party.runUntil([&] { return ann.hasHeard("Player 7\tis away"); });
    CHECK(party.agree(host, ann));
}

TEST_CASE("a guest acts for its own seat alone, and only the host saves and loads") {
    Party party;
    Machine& host = party.host();
    Machine& ann = party.join("Ann");
    Machine& bob = party.join("Bob");
    party.start(host);
    host.command("shop 2");
    ann.command("crates 5");
    party.runUntil([&] { return ann.session->game().screens.opened().size() == 2; });
    // Each of these claims seat 1.
    bob.signals = {pressOf(bob, "{item}", 1)};
    ann.signals = {pressOf(ann, "Save"), pressOf(ann, "{@kiln.save}"), pressOf(ann, "{item}", 3),
                   pressOf(ann, "{item}"), pressOf(ann, "{item}", 2)};
    party.runUntil([&] { return bob.hasHeard("buys"); });
    party.runFor(20);
    CHECK_THAT(host.heard, Catch::EndsWith("Bob joined \nAnn\tbuys\t2\tfrom the title\n"));
    CHECK((!ann.session->save("quick") && !party.has("Host/network/quick.ksave") &&
           !party.has("Ann/network/quick.ksave")));
    CHECK(host.session->game().world.spawnedCount() == 11);

    host.signals = {pressOf(host, "{@kiln.save}")};
    party.runUntil([&] { return ann.session->game().facts().saves.contains("quick"); });
    host.command("crates 5");
    ann.signals = {pressOf(ann, "Load")};
    party.runFor(30);
    CHECK((party.agree(host, ann) && host.match().resumeCost().frame == 0 &&
           ann.session->game().world.spawnedCount() == 16));
    host.signals = {pressOf(host, "{@kiln.load}")};
    party.runUntil([&] { return ann.match().resumeCost().frame > 0; });
    CHECK(
        (party.agree(host, ann) && party.agree(host, bob) && ann.session->game().world.spawnedCount() == 11));
}

TEST_CASE("a stalled guest holds up nobody, its input is held, and it catches up") {
    Party party;
    Machine& host = party.host();
    Machine& ann = party.join("Ann");
    party.start(host);
    ann.actions.set(kMoveForward, 1);
    party.runUntil([&] { return actionsIn(host, 2) == ann.actions; });
    ann.isStalled = true;
    const uint64_t before = host.session->frames();
    party.runFor(200);
    CHECK((host.session->frames() == before + 200 && actionsIn(host, 2) == ann.actions &&
           actionsIn(host, 1) == Actions()));
    ann.isStalled = false;
    party.runUntil([&] { return host.session->frames() - ann.session->frames() < 10; });
    CHECK((party.agree(host, ann) && !ann.match().hadMismatch()));
}

TEST_CASE("the delay of inputs grows with jitter and shrinks again, and loses no press") {
    net::InputQueue queue;
    uint32_t sent = 0;
    int presses = 0;
    bool wasDown = false;
    const auto play = [&](uint32_t steps, uint32_t burst) {
        for (uint32_t step = 0; step < steps; ++step) {
            net::Inputs inputs{.first = sent};
            while (step % burst == burst - 1 && inputs.actions.size() < burst)
                inputs.actions.emplace_back().set(kJump, float(sent++ % 10 == 0));
            queue.add(inputs);
            const bool isDown = queue.take().isDown(kJump);
            presses += int(!std::exchange(wasDown, isDown) && isDown);
        }
        return sent - queue.taken();
    };
    CHECK(play(100, 1) == 0);
    CHECK(play(300, 15) == 14);
    CHECK(play(400, 1) <= 1);
    CHECK(presses == 80);
}

TEST_CASE("a mismatch is reported with its frame, leaves replays, and is mended") {
    Party party;
    Machine& host = party.host();
    Machine& ann = party.join("Ann");
    Machine& bob = party.join("Bob");
    party.start(host);
    REQUIRE(party.agree(host, ann));
    const std::string where = fmt::format("differs from the host's at frame {};", ann.session->frames() + 1);
    ++ann.session->game().world.random.state;
    party.runUntil([&] { return ann.match().resumeCost().frame > 0 && bob.match().resumeCost().frame > 0; });
    party.runFor(30);
    CHECK((party.agree(host, ann) && party.agree(host, bob)));
    CHECK_THAT(ann.heard, Contains("this machine's game " + where) && Contains("mismatch-2.kreplay"));
    CHECK_THAT(host.heard, Contains("Ann's game " + where));
    CHECK_THAT(bob.heard, Contains("Ann mended") && !Contains("error"));
    CHECK(party.run("kiln-play arena.kpack --headless --replay Host/network/mismatch-1.kreplay").exitCode ==
          0);
    CHECK_THAT(party.run("kiln-play arena.kpack --headless --replay Ann/network/mismatch-2.kreplay").err,
               Contains("diverges at frame " + where.substr(where.rfind(' ') + 1)));
}

TEST_CASE("the host waits for whoever drops, or hands the seat over, or takes it away for good") {
    Party party;
    Machine& host = party.host();
    Machine& ann = party.join("Ann");
    Machine& bob = party.join("Bob");
    party.start(host);
    const auto drop = [&] {
        ann.network.hangUp();
        party.runUntil([&] { return bob.isIn(Phase::Waiting); });
    };
    host.command("crates 100");
    party.runFor(3);
    drop();
    const uint64_t stoppedAt = host.session->frames();
    party.runFor(30);
    CHECK(host.session->frames() == stoppedAt);
    REQUIRE(ann.network.join(party.address));
    party.runUntil([&] { return ann.session->frames() > stoppedAt + 10; });
    CHECK((party.agree(host, ann) && party.agree(host, bob) && bob.match().resumeCost().frame == stoppedAt &&
           !bob.hasHeard("is away")));

    drop();
    host.network.asHost()->handOver();
    party.runUntil([&] { return bob.hasHeard("the computer has led\tAnn"); });
    REQUIRE(ann.network.join(party.address));
    party.runUntil(
        [&] { return ann.hasHeard("Ann\tplays") && ann.session->game().world.findSeated(2) != nullptr; });
    CHECK((party.agree(host, ann) && party.agree(host, bob)));

    host.network.asHost()->remove(2);
    party.runUntil([&] { return ann.endedFor(Reason::Removed); });
    CHECK(party.join("Ann").endedFor(Reason::WrongToken));
    host.command("level title");
    party.runUntil([&] { return bob.endedFor(Reason::Finished); });
    bob.network.leave();
    CHECK((bob.session->levelName() == "title" && !bob.session->game().facts().roster.isNetworked()));
}

TEST_CASE("a damaged snapshot is refused and leaves the game as it was, or else can be played") {
    Party party;
    Machine& host = party.host();
    party.start(host);
    host.command("shop 1");
    party.runFor(5);
    const std::vector<std::byte> whole = host.session->takeSnapshot();
    Session& victim = *party.add({"Ann"}).session;
    Random random{1};
    int refused = 0;
    for (int round = 0; round < 400; ++round) {
        std::vector<std::byte> bytes = whole;
        for (int count = 0; count < 3; ++count)
            bytes[random.below(uint32_t(bytes.size()))] = std::byte(random.below(256));
        if (round % 10 == 0) bytes.resize(random.below(uint32_t(bytes.size())));
        const uint64_t before = victim.game().stateHash();
        if (victim.resumeShared(bytes, Session::Role::Guest, false)) {
            victim.step({});
        } else {
            ++refused;
            REQUIRE(victim.game().stateHash() == before);
        }
    }
    CHECK((refused > 40 && refused < 400));
}

} // namespace kiln::test
