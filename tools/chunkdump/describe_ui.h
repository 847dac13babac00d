#pragma once

#include "formats/ui.h"
#include "tools/common/converter_program.h"

namespace kiln {

Json describeUi(const UiView& ui);

} // namespace kiln
