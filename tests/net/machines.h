#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "runtime/net/network_game.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"

namespace kiln::test {

/// The arena, played at one machine of several in this process.
class Machine : public net::MatchListener, public SessionListener, Stage {
public:
    Machine(Pack& pack, const std::filesystem::path& folder, net::NetworkOptions options)
        : session(orThrow(
              Session::open(
                  pack,
                  {.seed = hashName(options.name), .saveFolder = folder, .stage = this, .listener = this}),
              "the arena")),
          network(*session, *this, std::move(options)) {}

    virtual void advance() {
        network.advance(clock, kSimulationStep);
        if (!network.holdsGame()) step({}, takeSignals());
    }

    net::Match& match() const { return *network.match(); }
    bool isIn(net::Phase phase) const {
        return network.match() != nullptr && match().overview().phase == phase;
    }
    bool endedFor(net::Reason reason) const { return match().ending() && match().ending()->reason == reason; }
    bool hasHeard(std::string_view part) const { return heard.find(part) != std::string::npos; }
    void command(std::string_view line) {
        signals.push_back({.kind = SeatSignal::Kind::Command, .text = line});
    }

    Actions takeActions() override { return actions; }
    std::span<const SeatSignal> takeSignals() override { return taken_ = std::exchange(signals, {}); }
    void step(std::span<const Actions> players, std::span<const SeatSignal> given) override {
        session->step(players, given);
    }
    bool goesOn() override { return true; }
    void onRemark(const net::Remark& remark) override {
        heard += fmt::format("{} {} {}\n", remark.name, net::wordingOf(remark.kind).name, remark.text);
    }
    void onProblem(const std::string& line) override { heard += line + "\n"; }
    void onNotice(const std::string& line) override { heard += line + "\n"; }
    void print(std::string_view line) override { (heard += line) += "\n"; }

    std::string heard;
    Actions actions;
    std::vector<SeatSignal> signals;
    bool isStalled = false;
    GameClock clock;
    std::unique_ptr<Session> session;
    net::NetworkGame network;

private:
    std::vector<SeatSignal> taken_;
};

/// Machines that talk over real sockets on loopback. Their time is counted in frames, so it passes quickly.
class Party : public ScratchFolder {
public:
    template <class Kind = Machine>
    Kind& add(net::NetworkOptions options) {
        const std::filesystem::path folder = *this / options.name;
        return static_cast<Kind&>(
            *machines_.emplace_back(std::make_unique<Kind>(pack, folder, std::move(options))));
    }
    Machine& host(net::NetworkOptions options = {"Host"}) {
        Machine& machine = add(std::move(options));
        REQUIRE(machine.network.host("127.0.0.1:0"));
        address = machine.network.address();
        return machine;
    }
    /// Until the host has answered.
    Machine& join(const std::string& name, const std::string& password = "") {
        Machine& machine = add({name, password, true});
        REQUIRE(machine.network.join(address));
        runUntil([&] { return !machine.isIn(net::Phase::Connecting); });
        return machine;
    }
    void start(Machine& host) {
        runUntil([&] { return host.network.asHost()->canStart(); });
        host.network.start();
        runUntil([&] { return host.session->frames() > 5 && host.isIn(net::Phase::Playing); });
    }

    void runUntil(const std::function<bool()>& holds) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
        while (!holds()) {
            if (std::chrono::steady_clock::now() > deadline)
                FAIL("it never came; the first has heard\n" << machines_.front()->heard);
            for (const std::unique_ptr<Machine>& machine : machines_) {
                if (!machine->isStalled) machine->advance();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(4));
        }
    }
    void runFor(int frames) {
        runUntil([&] { return frames-- == 0; });
    }
    /// Stops the host's clock until the guest has caught up.
    bool agree(Machine& host, Machine& guest) {
        host.network.asHost()->isFrozen = true;
        runUntil([&] {
            return guest.session->frames() == host.session->frames() &&
                   guest.match().resumeCost().frame == host.match().resumeCost().frame;
        });
        host.network.asHost()->isFrozen = false;
        return guest.session->game().stateHash() == host.session->game().stateHash();
    }

    Pack pack = bake();
    std::string address;

private:
    Pack bake() const {
        REQUIRE(run("kiln-bake '" KILN_SOURCE_DIR "/tests/net/arena' -o arena.kpack --cache cache --strict")
                    .exitCode == 0);
        return orThrow(Pack::open(*this / "arena.kpack"), "the arena");
    }

    std::vector<std::unique_ptr<Machine>> machines_;
};

} // namespace kiln::test
