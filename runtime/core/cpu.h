#pragma once

namespace kiln {

/// Hot loops are built once for each. All give the same bits.
enum class InstructionSet { Baseline, Avx2 };

InstructionSet bestInstructionSet();

} // namespace kiln
