#pragma once

#include <set>
#include <tuple>

#include "formats/class_view.h"
#include "formats/verifier.h"

namespace kiln {

/// Checks a class table, and then the records that it describes.
class ClassVerifier {
public:
    ClassVerifier(const ClassView& classes, Verifier& verifier, size_t entityCount = 0, size_t pathCount = 0)
        : classes_(classes), verifier_(verifier), entityCount_(entityCount), pathCount_(pathCount) {}

    void checkTable();
    void checkRecord(uint32_t type, uint64_t firstWord);

private:
    void checkType(const Type& type);
    void checkField(const Type& owner, const Field& field);
    void checkTexts(std::initializer_list<Range> texts);
    void checkList(const Field& field, Range items);
    void checkValue(const Field& field, uint32_t word);
    bool spend(uint64_t steps);

    const ClassView& classes_;
    Verifier& verifier_;
    size_t entityCount_;
    size_t pathCount_;
    std::vector<uint32_t> checkedAs_; ///< For each word, the type of a record from there that has passed.
    std::set<std::tuple<const Field*, uint32_t, uint32_t>> checkedLists_;
    uint64_t steps_ = 0;
    uint32_t depth_ = 0;
};

struct LevelView;

/// Of a level whose classes and entities have passed.
void verifyBuiltIns(const LevelView& level, Verifier& verifier);

} // namespace kiln
