#include "runtime/core/command_line.h"
#include "tools/editor/shell.h"
#include "tools/particleedit/particle_editor.h"

int main(int argc, char** argv) {
    std::string path;
    CLI::App app("Edits a particle effect, and shows it as a game would.", "particleedit");
    app.footer("Example:\n  particleedit effects/fire.xml");
    app.add_option("PATH", path, "An effect's XML");
    if (const std::optional<int> exitCode = kiln::parseCommandLine(app, argc, argv)) return *exitCode;
    return kiln::runEditor(kiln::particleEditorKind(), path);
}
