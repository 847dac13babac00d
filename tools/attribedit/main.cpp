#include "runtime/core/command_line.h"
#include "tools/attribedit/attribute_editor.h"
#include "tools/editor/shell.h"

int main(int argc, char** argv) {
    std::string path;
    CLI::App app("Edits descriptions of classes, and the values in levels and prefabs.", "attribedit");
    app.footer("Examples:\n  attribedit classes.xml\n  attribedit level1.xml");
    app.add_option("PATH", path, "A description, a level or a file of prefabs");
    if (const std::optional<int> exitCode = kiln::parseCommandLine(app, argc, argv)) return *exitCode;
    return kiln::runEditor(kiln::attributeEditorKind(), path);
}
