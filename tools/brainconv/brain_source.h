#pragma once

#include "formats/brain.h"
#include "tools/attribconv/setting.h"

// A brain as it was written, with its base and what it includes merged in. Its text stays in the files.
namespace kiln {

/// A name or an expression, and where it stands.
struct Written {
    explicit operator bool() const { return !text.empty(); }

    std::string_view text;
    SourceLine line;
};

struct SourceOutcome {
    Move move{};
    Written target;
    std::optional<float> chance;
    glm::vec2 seconds{0};
};

struct SourceTransition {
    SourceLine line;
    Written when;
    glm::vec2 after{0};
    bool forced = false; ///< It even ends a state that cannot be interrupted.
    std::vector<SourceOutcome> outcomes;
};

struct SourceAssignment {
    Written variable;
    Written value;
};

struct SourceState {
    Written name;
    Activity activity = Activity::Idle;
    bool interruptible = true;
    bool optional = false;
    glm::vec2 seconds{0};
    float fade = 0.15F;
    Written speed, distance, call;
    std::string_view press, hold;
    std::vector<std::pair<std::string_view, float>> clips;
    std::vector<SourceAssignment> assignments;
    std::vector<SourceTransition> transitions;
};

struct SourcePlan {
    Written name;
    Written start;
    glm::vec2 seconds{0};
    std::vector<SourceState> states;
    std::vector<SourceTransition> fromAnyState;
};

struct SourceVariable {
    Written name;
    VariableKind kind{};
    std::optional<float> value;
};

struct SourceGrade {
    Written name;
    Written of;
    float from = 0;
    float to = 1;
};

struct SourceStrategy {
    Written name;
    Written needs;
    Written fallback;
    uint32_t tries = 3;
    float rest = 10;
};

struct SourceRule {
    Written condition;
    Written strategy;
    float weight = 1;
};

struct SourceTable {
    Written name;
    std::vector<SourceRule> rules;
    std::vector<SourceAssignment> assignments;
};

struct BrainSource {
    SourceFiles files;
    Written start;
    std::vector<SourcePlan> plans;
    std::optional<SourcePlan> animation;
    std::vector<SourceTransition> fromAnyPlan;
    std::vector<SourceVariable> variables;
    std::vector<SourceGrade> grades;
    std::vector<SourceStrategy> strategies;
    std::vector<SourceTable> tables;
    std::vector<const Origin*> roleOrigins; ///< Of its ready-made bases.
    bool isWhole = true;                    ///< If not, an include failed, so unknown names are no news.
};

/// These add to `brain`. The first throws InputError if the file itself is not a brain's XML.
void readBrainFile(const std::string& path, BrainSource& brain, Conversion& conversion);
void readRole(size_t role, BrainSource& brain, Conversion& conversion);

} // namespace kiln
