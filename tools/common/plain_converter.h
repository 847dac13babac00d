#pragma once

#include "runtime/core/command_line.h"
#include "tools/common/converter_program.h"

namespace kiln {

/// The rest of main() for a converter that takes one file and the common options.
inline int runPlainConverter(CLI::App& app, const std::string& inputHelp, int argc, char** argv,
                             ConverterResult (*convert)(const std::string& input, Conversion&)) {
    std::string input;
    ConverterOptions options;
    app.add_option("IN", input, inputHelp)->required();
    options.addTo(app);
    if (const std::optional<int> exitCode = parseCommandLine(app, argc, argv)) return *exitCode;
    return runConverter(options, input, [&](Conversion& conversion) { return convert(input, conversion); });
}

} // namespace kiln
