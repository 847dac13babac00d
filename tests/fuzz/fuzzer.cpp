// What libFuzzer calls. KILN_FUZZ names the target, and the first folder among the arguments gets its seeds.
#include <fmt/format.h>

#include <fstream>

#include "tests/fuzz/sample_project.h"
#include "tests/fuzz/targets.h"
#include "tests/fuzz/xml_mutator.h"

namespace {

using namespace kiln::fuzz;

const Target* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

__attribute__((weak)) size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const char* name = std::getenv("KILN_FUZZ");
    chosen = findTarget(name != nullptr ? name : "");
    if (chosen == nullptr) {
        for (const Target& target : targets()) fmt::print("{}\n", target.name);
        std::exit(name != nullptr ? 2 : 0);
    }
    for (const std::filesystem::path corpus : std::span(*arguments, size_t(*count)).subspan(1)) {
        if (!std::filesystem::is_directory(corpus)) continue;
        int number = 0;
        for (const std::string& seed : chosen->seeds())
            std::ofstream(corpus / fmt::format("seed{}", ++number)) << seed;
        break;
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    chosen->run(std::as_bytes(std::span(data, size)));
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
    // Blind changes seldom leave XML well formed.
    if (chosen->schema.empty() || seed % 8 == 0) return LLVMFuzzerMutate(data, size, most);
    static const XmlMutator kMutator(chosen->schema);
    const std::string changed = kMutator.change({reinterpret_cast<const char*>(data), size}, seed);
    return changed.copy(reinterpret_cast<char*>(data), most);
}
}
// NOLINTEND(readability-identifier-naming)
