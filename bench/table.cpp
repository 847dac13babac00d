#include <benchmark/benchmark.h>

#include "bench/scale.h"
#include "tests/editors/driver.h"
#include "tools/attribedit/attribute_editor.h"

namespace kiln::bench {
namespace {

/// One frame of attribedit's table as the wheel turns, up to the list of triangles.
void scrollTable(benchmark::State& state) {
    const test::ScratchFolder folder;
    folder.write("classes.xml",
                 R"(<classes><class name="Guard"><field name="health" type="int"/></class></classes>)");
    std::string level = R"(<level><include file="classes.xml"/>)";
    for (int index = 0; index < state.range(); ++index) {
        level += fmt::format(
            R"(<entity id="g{0}" class="Guard" position="{1} 0 0"><set field="health" value="{0}"/></entity>)",
            index, index % 1000);
    }
    folder.write("level.xml", level + "</level>");
    test::Driver driver(folder, attributeEditorKind(), "level.xml");
    driver.click("Table");
    driver.pointAt("cell 5 health");
    for (int frame = 0; state.KeepRunning(); ++frame) {
        driver.ui.events.push_back({UiEvent::Kind::Wheel, 0, false, {0, frame / 10 % 2 == 0 ? -1 : 1}});
        driver.drawFrame();
    }
}

BENCHMARK(scrollTable)
    ->Name("table/scroll")
    ->Arg(100)
    ->Arg(int64_t{100'000} * scale())
    ->Iterations(2000)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kiln::bench
