#include "tools/brainconv/brain_build.h"

namespace kiln {
namespace {

template <class Item>
void checkCount(BrainBuild& build, const std::vector<Item>& items, size_t limit, std::string_view kind) {
    if (items.size() > limit)
        items[limit].name.line.error(build.diagnostics, "a brain may have {} {}; remove some", limit, kind);
}

void addVariables(BrainBuild& build) {
    const BrainSource& source = build.source;
    const auto checkName = [&](const Written& name, bool isTaken) {
        if (isTaken || isReservedWord(name.text))
            name.line.error(build.diagnostics,
                            "'{}' has a meaning in conditions already; choose another name", name.text);
    };
    checkCount(build, source.variables, kMaxBrainVariables, "variables, signals and attributes");
    for (const SourceVariable& variable : source.variables) {
        checkName(variable.name, false);
        build.variables.push_back({build.names.add(variable.name.text), variable.kind,
                                   variable.value.value_or(0),
                                   uint32_t(variable.kind == VariableKind::Attribute && !variable.value)});
    }
    for (const SourceGrade& grade : source.grades) {
        checkName(grade.name, findWritten(source.variables, grade.name.text) != kNone);
        // A grade is written out wherever it is used, so one that is not would go unchecked.
        std::vector<BrainStep> unused;
        compileExpression(grade.of, source, unused, build.diagnostics);
    }
}

void checkStrategy(BrainBuild& build, uint32_t index) {
    const Written& name = build.source.strategies[index].name;
    uint32_t next = build.strategies[index].fallback;
    for (size_t hops = 0; next != kNone && next != index && hops < build.strategies.size(); ++hops)
        next = build.strategies[next].fallback;
    if (next == index)
        name.line.error(build.diagnostics, "'{}' falls back on itself in the end; remove one otherwise",
                        name.text);
    if (std::ranges::count(build.rules, index, &FuzzyRule::strategy) == 0 &&
        std::ranges::count(build.strategies, index, &Strategy::fallback) == 0 &&
        std::ranges::count(build.rules, kNone, &FuzzyRule::strategy) == 0)
        name.line.error(
            build.diagnostics,
            R"(nothing picks the strategy '{0}'; add <rule then="{0}"/> to a <table>, or remove it)",
            name.text);
}

} // namespace

Range BrainBuild::addAssignments(std::span<const SourceAssignment> written) {
    std::vector<BrainAssignment> own;
    for (const SourceAssignment& assignment : written) {
        const uint32_t variable = find(source.variables, "variable", assignment.variable);
        if (variable != kNone && source.variables[variable].kind != VariableKind::Variable)
            assignment.variable.line.error(diagnostics, "only scripts can set the {} '{}'; use a <variable>",
                                           kVariableKindNames[size_t(source.variables[variable].kind)],
                                           assignment.variable.text);
        own.push_back({variable, compile(assignment.value)});
    }
    return appendRange(assignments, own);
}

void buildRules(BrainBuild& build) {
    const BrainSource& source = build.source;
    addVariables(build);
    checkCount(build, source.strategies, kMaxStrategies, "strategies");
    checkCount(build, source.tables, kMaxRuleTables, "tables");
    for (const SourceStrategy& strategy : source.strategies) {
        build.strategies.push_back({build.names.add(strategy.name.text), build.compile(strategy.needs),
                                    build.find(source.strategies, "strategy", strategy.fallback),
                                    strategy.tries, strategy.rest});
    }
    for (const SourceTable& table : source.tables) {
        std::vector<FuzzyRule> rules;
        rules.reserve(table.rules.size());
        for (const SourceRule& rule : table.rules) {
            rules.push_back({build.compile(rule.condition),
                             build.find(source.strategies, "strategy", rule.strategy), rule.weight,
                             build.names.add(rule.condition.text).text});
        }
        build.tables.push_back({build.names.add(table.name.text), appendRange(build.rules, rules),
                                build.addAssignments(table.assignments)});
    }
    for (uint32_t index = 0; index < build.strategies.size(); ++index) checkStrategy(build, index);
}

} // namespace kiln
