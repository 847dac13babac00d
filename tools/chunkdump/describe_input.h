#pragma once

#include "formats/input_view.h"
#include "tools/common/converter_program.h"

namespace kiln {

Json describeInput(const InputView& input);

} // namespace kiln
