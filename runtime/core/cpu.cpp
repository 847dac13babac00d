#include "runtime/core/cpu.h"

namespace kiln {

InstructionSet bestInstructionSet() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return InstructionSet::Avx2;
#endif
    return InstructionSet::Baseline;
}

} // namespace kiln
