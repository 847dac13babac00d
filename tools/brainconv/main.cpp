#include "formats/brain.h"
#include "tools/brainconv/convert_brain.h"
#include "tools/common/plain_converter.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

ConverterResult convertBrainFile(const std::string& input, Conversion& conversion) {
    ConverterResult result{convertBrain(input, conversion)};
    const BrainView brain = *BrainView::open(*ChunkFile::open(result.baked));
    result.facts = {{"bytes", result.baked.size()},
                    {"plans", brain.plans.size()},
                    {"states", brain.states.size()},
                    {"rules", brain.rules.size()}};
    result.summary = fmt::format("{}, {}, {}, {}\n", counted(brain.plans.size(), "plan"),
                                 counted(brain.states.size(), "state"), counted(brain.rules.size(), "rule"),
                                 formatBytes(result.baked.size()));
    return result;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    CLI::App app("Checks an agent's plans, rule tables and animation machine, and bakes them.", "brainconv");
    app.footer("Example:\n  brainconv orc.xml -o orc.kbrain && chunkdump orc.kbrain");
    return runPlainConverter(app, "A brain's XML", argc, argv, convertBrainFile);
}
