#include <role_sources.h>

#include "tools/brainconv/brain_source.h"
#include "tools/brainconv/expressions.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr double kLargestValue = 1e9;
constexpr size_t kMostOfOneKind = 1000;

template <size_t Count>
std::vector<std::string> asStrings(const std::string_view (&names)[Count]) {
    return {std::begin(names), std::end(names)};
}

/// Reads one file into a brain. What has a name that an earlier file gave changes that thing.
class BrainReader {
public:
    BrainReader(const Origin& origin, BrainSource& brain, Conversion& conversion)
        : origin_(origin), brain_(brain), conversion_(conversion) {}

    void readRoot(const XmlElement& root) {
        XmlFields fields(root, origin_.file, conversion_.diagnostics);
        if (const auto base = fields.choice("base", asStrings(kRoleNames)))
            readRole(*base, brain_, conversion_);
        brain_.isWhole &=
            brain_.files.followIncludes(fields, conversion_, [&](const SourceFiles::File& file) {
                BrainReader(file.origin, brain_, conversion_).readRoot(file.document.root("brain"));
            });
        change(brain_.start, fields, "start");
        for (const VariableKind kind :
             {VariableKind::Variable, VariableKind::Signal, VariableKind::Attribute})
            eachNamed(
                fields, kVariableKindNames[size_t(kind)], brain_.variables,
                [&](XmlFields& child, SourceVariable& variable) { readVariable(child, kind, variable); });
        eachNamed(fields, "grade", brain_.grades,
                  [&](XmlFields& child, auto& grade) { readGrade(child, grade); });
        eachNamed(fields, "strategy", brain_.strategies,
                  [&](XmlFields& child, auto& own) { readStrategy(child, own); });
        eachNamed(fields, "table", brain_.tables,
                  [&](XmlFields& child, auto& table) { readTable(child, table); });
        eachNamed(fields, "plan", brain_.plans,
                  [&](XmlFields& child, auto& plan) { readPlan(child, plan, false); });
        readAny(fields, {Move::Push, Move::Switch}, brain_.fromAnyPlan);
        if (std::optional<XmlFields> child = fields.onlyChild("animation")) {
            if (child->flag("replace").value_or(false) || !brain_.animation)
                brain_.animation = SourcePlan{{"animation", lineOf(*child)}};
            readPlan(*child, *brain_.animation, true);
            child->rejectTheRest();
        }
        fields.rejectTheRest();
    }

private:
    SourceLine lineOf(const XmlFields& fields) const { return {&origin_, &fields.element()}; }
    Written required(XmlFields& fields, std::string_view name) const {
        return {fields.requiredView(name), lineOf(fields)};
    }

    void change(Written& value, XmlFields& fields, std::string_view name) const {
        if (const std::optional<std::string_view> text = fields.view(name)) value = {*text, lineOf(fields)};
    }

    static void change(glm::vec2& seconds, XmlFields& fields, std::string_view name) {
        const std::optional<std::vector<double>> numbers = fields.numbers(name, 0, kMaxBrainSeconds);
        if (!numbers) return;
        if (numbers->size() > 2 || numbers->front() > numbers->back()) {
            fields.reject(*fields.find(name),
                          R"(is not a time; write seconds, or the least and the most, as "0.2 0.6")");
            return;
        }
        seconds = {numbers->front(), numbers->back()};
    }

    /// Calls `read(fields, item)` for each child of this name, with the item that it makes or changes.
    template <class Item, class Read>
    void eachNamed(XmlFields& owner, std::string_view element, std::vector<Item>& items, Read read) {
        owner.eachChild(element, [&](XmlFields& fields) {
            const Written name = required(fields, "name");
            if (!name) return;
            if (!isBrainName(name.text))
                fields.reject(
                    *fields.find("name"),
                    "cannot be a name; use letters, digits and underscores, and start with a letter");
            const uint32_t index = findWritten(items, name.text);
            if (index == kNone && items.size() == kMostOfOneKind)
                throw InputError(fields.place(), "there are over {} of <{}>; split the brain", kMostOfOneKind,
                                 element);
            Item& item = index == kNone ? items.emplace_back() : items[index];
            if (item.name.line.origin == &origin_)
                name.line.error(conversion_.diagnostics, "{} has the name '{}' already; rename one",
                                item.name.line.seenFrom(name.line), name.text);
            if (fields.flag("replace").value_or(false)) item = {};
            item.name = name;
            read(fields, item);
            fields.rejectTheRest();
        });
    }

    static void readVariable(XmlFields& fields, VariableKind kind, SourceVariable& variable) {
        variable.kind = kind;
        variable.value = std::nullopt;
        if (kind != VariableKind::Signal)
            variable.value = fields.number(kind == VariableKind::Variable ? "value" : "default",
                                           -kLargestValue, kLargestValue);
    }

    void readGrade(XmlFields& fields, SourceGrade& grade) const {
        if (!grade.of) fields.require("of");
        change(grade.of, fields, "of");
        grade.from = float(fields.number("from", -kLargestValue, kLargestValue).value_or(grade.from));
        grade.to = float(fields.number("to", -kLargestValue, kLargestValue).value_or(grade.to));
        if (grade.from == grade.to)
            grade.name.line.error(conversion_.diagnostics,
                                  "from and to are the same; set them to the values that grade 0 and 1");
    }

    void readStrategy(XmlFields& fields, SourceStrategy& strategy) const {
        change(strategy.needs, fields, "needs");
        change(strategy.fallback, fields, "otherwise");
        strategy.tries = uint32_t(fields.integer("tries", 1, 1000).value_or(strategy.tries));
        strategy.rest = float(fields.number("rest", 0, kMaxBrainSeconds).value_or(strategy.rest));
    }

    void readTable(XmlFields& fields, SourceTable& table) const {
        fields.eachChild("rule", [&](XmlFields& child) {
            SourceRule& rule = table.rules.emplace_back(SourceRule{{}, required(child, "then")});
            change(rule.condition, child, "when");
            rule.weight = float(child.number("weight", 0, 100).value_or(1));
            child.rejectTheRest();
        });
        readAssignments(fields, table.assignments);
    }

    void readAssignments(XmlFields& fields, std::vector<SourceAssignment>& assignments) const {
        fields.eachChild("set", [&](XmlFields& child) {
            assignments.push_back({required(child, "variable"), required(child, "value")});
            child.rejectTheRest();
        });
    }

    static std::vector<Move> movesOf(bool isAnimation) {
        return isAnimation ? std::vector{Move::Go}
                           : std::vector{Move::Go, Move::Push, Move::Switch, Move::Finish};
    }

    void readPlan(XmlFields& fields, SourcePlan& plan, bool isAnimation) {
        change(plan.start, fields, "start");
        if (!isAnimation) change(plan.seconds, fields, "seconds");
        readAny(fields, movesOf(isAnimation), plan.fromAnyState);
        eachNamed(fields, "state", plan.states, [&](XmlFields& child, SourceState& state) {
            change(state.seconds, child, "seconds");
            state.interruptible = child.flag("interruptible").value_or(state.interruptible);
            readTransitions(child, movesOf(isAnimation), false, state.transitions);
            if (isAnimation) return readClips(child, state);
            if (const auto activity = child.choice("do", asStrings(kActivityNames)))
                state.activity = Activity(*activity);
            change(state.speed, child, "speed");
            change(state.distance, child, "distance");
            change(state.call, child, "call");
            state.press = child.view("press").value_or(state.press);
            state.hold = child.view("hold").value_or(state.hold);
            readAssignments(child, state.assignments);
        });
    }

    void readClips(XmlFields& fields, SourceState& state) const {
        change(state.speed, fields, "rate");
        change(state.distance, fields, "blend");
        state.fade = float(fields.number("fade", 0, 60).value_or(state.fade));
        decltype(state.clips) clips;
        if (const std::optional<std::string_view> clip = fields.view("clip")) clips.emplace_back(*clip, 0);
        fields.eachChild("clip", [&](XmlFields& child) {
            child.require("at");
            clips.emplace_back(child.requiredView("name"),
                               child.number("at", -kLargestValue, kLargestValue).value_or(0));
            child.rejectTheRest();
        });
        state.optional = fields.flag("optional").value_or(state.optional && clips.empty());
        if (!clips.empty()) state.clips = clips;
    }

    void readAny(XmlFields& owner, const std::vector<Move>& moves,
                 std::vector<SourceTransition>& transitions) const {
        std::optional<XmlFields> any = owner.onlyChild("any");
        if (!any) return;
        readTransitions(*any, moves, true, transitions);
        any->rejectTheRest();
    }

    /// They go before those that an earlier file gave.
    void readTransitions(XmlFields& owner, const std::vector<Move>& moves, bool isAny,
                         std::vector<SourceTransition>& transitions) const {
        std::vector<SourceTransition> own;
        const auto begin = [&](XmlFields& fields) -> SourceTransition& {
            SourceTransition& transition = own.emplace_back(SourceTransition{lineOf(fields)});
            change(transition.when, fields, "when");
            change(transition.after, fields, "after");
            transition.forced = isAny && fields.flag("force").value_or(false);
            return transition;
        };
        for (const Move move : moves) {
            owner.eachChild(kMoveNames[size_t(move)], [&](XmlFields& fields) {
                SourceTransition& transition = begin(fields);
                transition.outcomes.push_back(readOutcome(fields, move));
            });
        }
        owner.eachChild("choose", [&](XmlFields& fields) { readChoices(fields, moves, begin(fields)); });
        std::ranges::sort(own, {},
                          [](const SourceTransition& transition) { return transition.line.element->index; });
        transitions.insert(transitions.begin(), own.begin(), own.end());
    }

    void readChoices(XmlFields& fields, std::vector<Move> moves, SourceTransition& transition) const {
        moves.push_back(Move::Stay);
        double sum = 0;
        bool isKnown = true;
        for (const Move move : moves) {
            fields.eachChild(kMoveNames[size_t(move)], [&](XmlFields& choice) {
                choice.require("chance");
                const SourceOutcome& outcome = transition.outcomes.emplace_back(readOutcome(choice, move));
                sum += outcome.chance.value_or(0);
                isKnown &= outcome.chance.has_value();
            });
        }
        fields.rejectTheRest();
        // Three times 33% is near enough.
        if (isKnown && std::abs(sum - 1) > 0.0101) {
            transition.line.error(
                conversion_.diagnostics,
                R"(the chances add up to {:.4g}%; make them 100%, with <stay chance="..."/> for doing nothing)",
                sum * 100);
        } else if (isKnown) {
            for (SourceOutcome& outcome : transition.outcomes) *outcome.chance /= float(sum);
        }
    }

    SourceOutcome readOutcome(XmlFields& fields, Move move) const {
        SourceOutcome outcome{move};
        if (move <= Move::Switch) outcome.target = required(fields, move == Move::Go ? "to" : "plan");
        if (move == Move::Push) change(outcome.seconds, fields, "seconds");
        if (const std::optional<std::string_view> text = fields.view("chance")) {
            const bool isPercent = text->ends_with('%');
            const std::optional<double> number =
                parseNumber(trim(text->substr(0, text->size() - size_t(isPercent))));
            if (number && *number > 0 && *number <= (isPercent ? 100 : 1)) {
                outcome.chance = float(*number / (isPercent ? 100 : 1));
            } else {
                fields.reject(*fields.find("chance"),
                              "is not a chance; write one above 0, up to 100%, as 30% or 0.3");
            }
        }
        fields.rejectTheRest();
        return outcome;
    }

    const Origin& origin_;
    BrainSource& brain_;
    Conversion& conversion_;
};

} // namespace

void readBrainFile(const std::string& path, BrainSource& brain, Conversion& conversion) {
    const SourceFiles::File& file = *brain.files.open(path, conversion);
    BrainReader(file.origin, brain, conversion).readRoot(file.document.root("brain"));
}

void readRole(size_t role, BrainSource& brain, Conversion& conversion) {
    struct Role {
        Origin origin;
        XmlDocument document;
    };
    static const std::vector<Role> roles = [] {
        std::vector<Role> all;
        for (size_t index = 0; index < std::size(kRoleNames); ++index) {
            const std::string name = fmt::format("ready-made {}.xml", kRoleNames[index]);
            all.push_back({{name}, XmlDocument(asBytes(kRoleSources[index]), name)});
        }
        return all;
    }();
    // Two files of one brain may name the same base.
    if (std::ranges::count(brain.roleOrigins, &roles[role].origin) > 0) return;
    brain.roleOrigins.push_back(&roles[role].origin);
    BrainReader(roles[role].origin, brain, conversion).readRoot(roles[role].document.root());
}

} // namespace kiln
