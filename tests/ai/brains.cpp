#include "runtime/ai/agent_debug.h"
#include "tests/levels/level_folder.h"
#include "tests/support/damage.h"
#include "tools/brainconv/convert_brain.h"

namespace kiln::test {
namespace {

/// Throws the messages if it fails.
ByteVector bakeBrain(const std::string& xml) {
    const ScratchFolder folder;
    const std::string path = folder.write("brain.xml", xml);
    Conversion conversion;
    ByteVector baked;
    recordFailures(path, conversion.diagnostics, [&] { baked = convertBrain(path, conversion); });
    std::string messages;
    for (const Diagnostic& diagnostic : conversion.diagnostics.all())
        messages += diagnostic.toString().substr(path.size() - 9) + "\n";
    if (!messages.empty()) throw std::invalid_argument(messages);
    requireUsable(baked, "brain");
    return baked;
}

/// A mind whose senses the test sets.
struct Thinker : Senses {
    explicit Thinker(const std::string& xml, uint64_t seed = 1)
        : bytes(bakeBrain(xml)), brain(*BrainView::open(*ChunkFile::open(bytes))), mind(brain, seed) {
        mind.think(*this);
    }

    float sense(Sense which) override { return senses[which]; }
    void set(std::string_view name, float value) {
        mind.setVariable(findByName(brain.variables, name), value);
    }
    std::string_view strategy() const {
        return mind.strategy() != kNone ? brain.text(brain.strategies[mind.strategy()].name) : "";
    }

    /// It thinks every 21 steps, and when it is due.
    std::string run(int steps) {
        for (; steps > 0; --steps) {
            mind.tick();
            if (mind.clock() % 21 == 0 || mind.isDue()) mind.think(*this);
            mind.clearSignals();
        }
        return describePlans(mind);
    }

    std::map<Sense, float> senses;
    ByteVector bytes;
    BrainView brain;
    Mind mind;
};

void thinkAWhile(const BrainView& brain, Senses& senses) {
    Mind mind(brain, 1);
    for (int step = 0; step < 40; ++step) {
        mind.tick();
        mind.think(senses);
    }
    describeDecisions(mind);
}

constexpr const char* kFighter = R"(<brain>
  <signal name="hit"/><signal name="killed"/><variable name="swings"/>
  <plan name="fight">
    <state name="wait"><go to="swing" when="targetDistance below 2" after="0.5"/></state>
    <state name="swing" seconds="1.25" interruptible="false">
      <set variable="swings" value="swings + 1"/><go to="wait" when="done"/>
    </state>
  </plan>
  <plan name="dodge" seconds="1"><state name="roll" do="sidestep"/></plan>
  <plan name="dead"><state name="lie" interruptible="false"/></plan>
  <any><switch plan="dead" when="killed" force="true"/><push plan="dodge" when="hit"/></any>
</brain>)";

constexpr const char* kSchemer = R"(<brain>
  <variable name="health" value="100"/><variable name="hasExit" value="1"/><variable name="aim"/>
  <grade name="hurt" of="health" from="100" to="0"/><grade name="near" of="targetDistance" from="20" to="0"/>
  <strategy name="attack" tries="2" rest="5" otherwise="hide"/>
  <strategy name="flee" needs="hasExit" otherwise="hide"/><strategy name="hide"/>
  <table name="easy"><rule when="near and not hurt" then="attack"/><rule when="hurt" then="flee"/></table>
  <table name="bold"><rule then="attack" weight="0.7"/><set variable="aim" value="9"/></table>
</brain>)";

} // namespace

TEST_CASE("Delays and timed states end on the very step") {
    Thinker fighter(kFighter);
    CHECK(fighter.run(29) == "fight/wait");
    CHECK(fighter.run(1) == "fight/swing");
    CHECK(fighter.run(74) == "fight/swing");
    CHECK(fighter.run(1) == "fight/wait");
    CHECK(fighter.mind.variable(findByName(fighter.brain.variables, "swings")) == 1);
    fighter.senses[Sense::TargetDistance] = 5;
    CHECK(fighter.run(200) == "fight/wait");
}

TEST_CASE("A pushed plan runs for its time, and the one below resumes") {
    Thinker fighter(kFighter);
    fighter.set("hit", 1);
    CHECK(fighter.run(1) == "fight/wait > dodge/roll");
    CHECK(fighter.run(59) == "fight/wait > dodge/roll");
    CHECK(fighter.run(1) == "fight/wait");
    CHECK(describeDecisions(fighter.mind) ==
          std::vector<std::string>{"1.0 s ago: wait > roll (push): hit",
                                   "0.0 s ago: roll > wait (finish): the plan's time is up"});
}

TEST_CASE("Only force ends a state that cannot be interrupted") {
    Thinker fighter(kFighter);
    REQUIRE(fighter.run(30) == "fight/swing");
    fighter.set("hit", 1);
    CHECK(!fighter.mind.order(Move::Push, 1, {}, false));
    CHECK(fighter.run(30) == "fight/swing");
    fighter.set("killed", 1);
    CHECK(fighter.run(1) == "dead/lie");
}

TEST_CASE("Chances come up as often as they say") {
    Thinker gambler(R"(<brain><plan name="p">
        <state name="roll"><choose><go to="a" chance="20%"/><go to="b" chance="0.5"/><stay chance="30%"/></choose></state>
        <state name="a"><go to="roll"/></state><state name="b"><go to="roll"/></state></plan></brain>)");
    std::map<std::string, int> counts;
    for (int round = 0; round < 5000; ++round) {
        const std::string state = gambler.run(21);
        ++counts[state];
        if (state != "p/roll") gambler.run(21);
    }
    CHECK(counts["p/a"] == Approx(1000).margin(100));
    CHECK(counts["p/b"] == Approx(2500).margin(120));
}

TEST_CASE("Fuzzy rules pick a strategy, by table, and fall back") {
    Thinker schemer(kSchemer);
    CHECK(schemer.strategy() == "attack");
    const auto strategyAfter = [&](std::string_view variable, float value) {
        schemer.set(variable, value);
        schemer.run(21);
        return schemer.strategy();
    };
    CHECK(strategyAfter("health", 49) == "attack");
    CHECK(strategyAfter("health", 30) == "flee");
    CHECK(strategyAfter("hasExit", 0) == "hide");
    CHECK_THAT(describeDecisions(schemer.mind).back(),
               Contains("strategy hide: flee cannot be carried out, though hurt scores 0.70"));
    schemer.mind.useTables(3);
    CHECK(strategyAfter("hasExit", 1) == "attack");
    CHECK(schemer.mind.variable(2) == 9);
    schemer.mind.noteOutcome(false);
    CHECK(strategyAfter("hasExit", 1) == "attack");
    schemer.mind.noteOutcome(false);
    CHECK(strategyAfter("hasExit", 1) == "hide");
    schemer.run(300);
    CHECK(schemer.strategy() == "attack");
}

TEST_CASE("Expressions follow the usual order") {
    const auto [text, value] = GENERATE(table<std::string, float>({{"1 + 2 * 3 - -4 / 2", 9},
                                                                   {"(1 + 2) * 50%", 1.5F},
                                                                   {"not 0.25 and 0.9 or 0.1", 0.75F},
                                                                   {"2 above 1 and 3 is not 4", 1},
                                                                   {"1 / 0", 0},
                                                                   {"2 &lt;= 1 or state is s", 1},
                                                                   {"PLAN != p", 0}}));
    Thinker thinker(
        fmt::format(R"(<brain><plan name="p"><state name="s" distance="{}"/></plan></brain>)", text));
    CHECK(thinker.mind.evaluate(thinker.mind.state().distance, thinker, -1) == value);
}

TEST_CASE("A saved mind goes on in a brain that has been edited") {
    Thinker before(kFighter);
    before.run(40);
    PlainWriter saved;
    before.mind.save(saved);
    std::string edited = kFighter;
    edited.replace(edited.find("<signal"), 0,
                   R"(<variable name="fresh" value="7"/><plan name="first"><state name="other"/></plan>)");
    Thinker after(edited);
    bool damaged = false;
    PlainReader in(saved.bytes(), damaged);
    after.mind.load(in);
    CHECK(!damaged);
    CHECK(after.mind.variable(0) == 7);
    CHECK(after.mind.variable(findByName(after.brain.variables, "swings")) == 1);
    CHECK(after.run(64) == "fight/swing");
    CHECK(after.run(1) == "fight/wait");
}

TEST_CASE("A brain's faults are all reported, each with its line and cure") {
    std::string errors;
    try {
        bakeBrain(R"(<brain><plan name="p">
            <state name="a" do="patrl"><go to="b" when="seesTaget"/></state>
            <state name="b"><choose><go to="a" chance="50%"/><stay chance="30%"/></choose></state>
            <state name="island"/></plan>
            <plan name="q"><state name="a"><push plan="pp" when="speed above 1,5"/></state></plan>
            <strategy name="s" otherwise="s"/>
            <grade name="g" of="g + 1"/>
            <animation><state name="move"/></animation></brain>)");
    } catch (const std::invalid_argument& failure) {
        errors = failure.what();
    }
    CHECK_THAT(messagesAt(errors, "brain.xml:2"), Contains("'patrol'") && Contains("'seesTarget'"));
    CHECK_THAT(messagesAt(errors, "brain.xml:3"), Contains("add up to 80%"));
    CHECK_THAT(messagesAt(errors, "brain.xml:4"), Contains("nothing leads from 'a' to the state 'island'"));
    CHECK_THAT(messagesAt(errors, "brain.xml:5"), Contains("no plan 'pp'") && Contains("comma"));
    CHECK_THAT(messagesAt(errors, "brain.xml:6"), Contains("falls back on itself"));
    CHECK_THAT(messagesAt(errors, "brain.xml:7"), Contains("made of itself"));
    CHECK_THAT(messagesAt(errors, "brain.xml:8"), Contains("plays nothing"));
}

TEST_CASE("A brain that passes the verifier is safe to run, whatever was flipped") {
    Thinker senses(GENERATE(kFighter, kSchemer));
    const auto [refused, run] = tryForgeries(senses.bytes, {0x01, 0xff}, [&](const ChunkFile& file) {
        thinkAWhile(*BrainView::open(file), senses);
    });
    CHECK(refused > 500);
    CHECK(run > 400);
}

TEST_CASE("The ready-made brains and the sample's follow the schema") {
    const CommandResult result =
        ScratchFolder().run(fmt::format("cd '{}' && xmllint --noout --schema schemas/brain.xsd "
                                        "tools/brainconv/roles/*.xml assets-src/stockade/brains/*.xml",
                                        KILN_SOURCE_DIR));
    INFO(result.err);
    CHECK(result.exitCode == 0);
}

} // namespace kiln::test
