#include "tools/brainconv/expressions.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

constexpr size_t kMostSteps = 512;
constexpr size_t kDeepestNesting = 64;

struct Operator {
    std::string_view word;
    BrainOp op;
    int rank;
};

constexpr int kNotRank = 3;
constexpr int kComparingRank = 4;
constexpr int kSignRank = 7;
constexpr Operator kOperators[] = {
    {"or", BrainOp::Or, 1},         {"and", BrainOp::And, 2},           {"<", BrainOp::Less, 4},
    {"below", BrainOp::Less, 4},    {"<=", BrainOp::LessOrEqual, 4},    {">", BrainOp::Greater, 4},
    {"above", BrainOp::Greater, 4}, {">=", BrainOp::GreaterOrEqual, 4}, {"==", BrainOp::Equal, 4},
    {"is", BrainOp::Equal, 4},      {"!=", BrainOp::NotEqual, 4},       {"+", BrainOp::Add, 5},
    {"-", BrainOp::Subtract, 5},    {"*", BrainOp::Multiply, 6},        {"/", BrainOp::Divide, 6}};
constexpr std::string_view kOwnWords[] = {"not",  "true",  "false", "time",
                                          "done", "state", "plan",  "strategy"};

const Operator* findOperator(std::string_view word) {
    const auto* found = std::ranges::find_if(
        kOperators, [&](const Operator& known) { return equalsIgnoringCase(known.word, word); });
    return found != std::end(kOperators) ? found : nullptr;
}

uint32_t findWord(std::span<const std::string_view> words, std::string_view word) {
    const auto found =
        std::ranges::find_if(words, [&](std::string_view known) { return equalsIgnoringCase(known, word); });
    return found != words.end() ? uint32_t(found - words.begin()) : kNone;
}

/// Throws InputError.
class ExpressionParser {
public:
    ExpressionParser(const Written& source, const BrainSource& brain, std::vector<BrainStep>& steps,
                     size_t depth)
        : source_(source), rest_(source.text), brain_(brain), steps_(steps), depth_(depth) {
        advance();
    }

    void parseAll() {
        parse(0);
        if (token_ == "=") fail("has a single =; compare with == or is");
        if (!token_.empty())
            fail(fmt::format("goes on with '{}'; join its parts with and, or, or a comparison", token_));
    }

private:
    [[noreturn]] void fail(std::string_view problem) const {
        throw InputError(source_.line.place(), R"("{:.80}" {})", source_.text, problem);
    }

    std::string_view advance() {
        rest_ = trim(rest_);
        const auto isPart = [](char letter) {
            return isNameLetter(letter) || letter == '.' || letter == ',' || letter < 0;
        };
        auto length = size_t(std::ranges::find_if_not(rest_, isPart) - rest_.begin());
        if (length == 0 && !rest_.empty())
            length = rest_.size() > 1 && findOperator(rest_.substr(0, 2)) != nullptr ? 2 : 1;
        const std::string_view next = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return std::exchange(token_, next);
    }

    bool accept(std::string_view word) {
        if (!equalsIgnoringCase(token_, word)) return false;
        advance();
        return true;
    }

    void emit(BrainOp op, uint32_t operand = 0) {
        if (steps_.size() == kMostSteps) fail("is too long, with its grades written out; shorten it");
        steps_.push_back({op, operand});
    }
    void emitNumber(float number) { emit(BrainOp::Constant, std::bit_cast<uint32_t>(number)); }

    /// Takes all that binds tighter than `rank`.
    void parse(int rank) {
        if (++depth_ > kDeepestNesting) fail("nests too deep, or is a grade made of itself; simplify it");
        parseOperand();
        bool hasCompared = false;
        for (const Operator* next = nullptr; (next = findOperator(token_)) != nullptr && next->rank > rank;) {
            if (next->rank == kComparingRank && hasCompared)
                fail("compares twice in a row; join the comparisons with and");
            hasCompared = next->rank == kComparingRank;
            advance();
            const bool isDenied = next->word == "is" && accept("not");
            parse(next->rank);
            emit(isDenied ? BrainOp::NotEqual : next->op);
        }
        --depth_;
    }

    void parseOperand() {
        if (token_.empty()) fail("ends too soon; add a name or a number");
        if (accept("not")) {
            parse(kNotRank);
            emit(BrainOp::Not);
        } else if (accept("-")) {
            parse(kSignRank);
            emit(BrainOp::Negate);
        } else if (accept("(")) {
            parse(0);
            if (!accept(")")) fail("lacks a closing bracket; add it");
        } else if (isBrainName(token_) && findOperator(token_) == nullptr) {
            parseName(advance());
        } else {
            parseLiteral(advance());
        }
    }

    void parseLiteral(std::string_view word) {
        if (word[0] != '.' && (word[0] < '0' || word[0] > '9'))
            fail(fmt::format("has '{}' where a name or a number belongs; correct it", word));
        const std::optional<double> number = parseNumber(word);
        if (!number) fail(fmt::format("has '{}', which {}", word, whyNotANumber(word)));
        if (*number > 1e9) fail("has a number above a billion; lower it");
        emitNumber(float(accept("%") ? *number / 100 : *number));
    }

    void parseName(std::string_view word) {
        const std::string name = lowercase(word);
        if (name == "true" || name == "false") return emitNumber(float(name == "true"));
        if (name == "time") return emit(BrainOp::Time);
        if (name == "done") return emit(BrainOp::Done);
        if (name == "plan") return parseTest(name, BrainOp::IsPlan, writtenNames(brain_.plans));
        if (name == "strategy") return parseTest(name, BrainOp::IsStrategy, writtenNames(brain_.strategies));
        if (name == "state") {
            std::vector<std::string> states;
            for (const SourcePlan& plan : brain_.plans)
                std::ranges::copy(writtenNames(plan.states), std::back_inserter(states));
            return parseTest(name, BrainOp::IsState, states);
        }
        if (const uint32_t sense = findWord(kSenseNames, name); sense != kNone)
            return emit(BrainOp::Sense, sense);
        if (const uint32_t variable = findWritten(brain_.variables, name); variable != kNone)
            return emit(BrainOp::Variable, variable);
        const uint32_t index = findWritten(brain_.grades, name);
        if (index == kNone) failUnknown(word);
        const SourceGrade& grade = brain_.grades[index];
        if (!grade.of) return emitNumber(0);
        ExpressionParser(grade.of, brain_, steps_, depth_).parseAll();
        emitNumber(grade.from);
        emitNumber(grade.to);
        emit(BrainOp::Ramp);
    }

    [[noreturn]] void failUnknown(std::string_view word) const {
        std::vector<std::string> names = writtenNames(brain_.variables);
        std::ranges::copy(writtenNames(brain_.grades), std::back_inserter(names));
        names.insert(names.end(), std::begin(kSenseNames), std::end(kSenseNames));
        names.insert(names.end(), std::begin(kOwnWords), std::end(kOwnWords));
        fail(fmt::format("names '{}', which is no sense, <variable>, <signal>, <attribute> or <grade>; {}",
                         word, suggest(word, names)));
    }

    void parseTest(std::string_view kind, BrainOp op, const std::vector<std::string>& names) {
        bool isDenied = accept("!=");
        if (!isDenied && !accept("is") && !accept("=="))
            fail(fmt::format("has {0} alone; write {0} is NAME", kind));
        isDenied |= accept("not");
        const std::string_view name = advance();
        const auto found = std::ranges::find_if(
            names, [&](const std::string& known) { return equalsIgnoringCase(known, name); });
        if (found == names.end())
            fail(fmt::format("names the {} '{}', but there is none; {}", kind, name,
                             names.empty() ? "add it" : suggest(name, names)));
        emit(op, uint32_t(found - names.begin()));
        if (isDenied) emit(BrainOp::Not);
    }

    const Written& source_;
    std::string_view rest_;
    std::string_view token_;
    const BrainSource& brain_;
    std::vector<BrainStep>& steps_;
    size_t depth_;
};

} // namespace

bool isBrainName(std::string_view text) {
    return !text.empty() && isLetter(text[0]) && std::ranges::all_of(text, isNameLetter);
}

bool isReservedWord(std::string_view word) {
    return findOperator(word) != nullptr || findWord(kOwnWords, word) != kNone ||
           findWord(kSenseNames, word) != kNone;
}

Range compileExpression(const Written& expression, const BrainSource& brain, std::vector<BrainStep>& steps,
                        Diagnostics& diagnostics) {
    if (!expression) return {};
    std::vector<BrainStep> own;
    try {
        ExpressionParser(expression, brain, own, 0).parseAll();
    } catch (const InputError& error) {
        diagnostics.add(error);
        return {};
    }
    uint32_t depth = 0;
    for (const BrainStep& step : own) {
        depth = depth + 1 - valuesTaken(step.op);
        if (depth <= kMaxExpressionDepth) continue;
        expression.line.error(diagnostics, R"("{:.80}" has too many brackets inside each other; simplify it)",
                              expression.text);
        return {};
    }
    return appendRange(steps, own);
}

} // namespace kiln
