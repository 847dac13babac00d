#include <catch2/catch.hpp>

#include "tests/fuzz/sample_project.h"
#include "tests/fuzz/targets.h"
#include "tools/common/text.h"

namespace kiln::fuzz {

TEST_CASE("every fuzz target accepts its seeds, and so reaches past its reader") {
    for (const Target& target : targets()) {
        for (const std::string& seed : target.seeds()) {
            INFO(target.name << ": " << seed.substr(0, 60));
            CHECK(target.run(asBytes(seed)));
        }
    }
}

// findings/TARGET/refused-WHAT, or accepted-WHAT.
TEST_CASE("what the fuzzer has found is refused or played") {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(KILN_SOURCE_DIR "/tests/fuzz/findings")) {
        if (entry.is_directory()) continue;
        INFO(entry.path());
        const Target* target = findTarget(entry.path().parent_path().filename().native());
        REQUIRE(target != nullptr);
        CHECK(target->run(asBytes(readFile(entry.path()))) ==
              entry.path().filename().native().starts_with("accepted"));
    }
}

} // namespace kiln::fuzz
