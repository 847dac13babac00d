#include "tools/attribedit/attribute_editor.h"

namespace kiln {

EditorKind attributeEditorKind() {
    return {"attribedit",
            "Edits descriptions of classes, and the values in levels and prefabs.",
            {"classes", "level", "prefabs"},
            {{"description", "<classes>\n</classes>\n"}},
            "../share/kiln/starter",
            "Ctrl+click, Shift+click\tselect several entities, and edit them together\nCtrl+A\tselect every "
            "row\nCtrl+F\tsearch the fields\n"
            "double-click, Enter\tedit a cell\narrows\tmove between cells\nCtrl+C\tcopy the selected rows "
            "for a spreadsheet\n"
            "Ctrl+V\tpaste by id if there is a header row, or else from this cell\ndrag a number\tchange it; "
            "click it to type, or Ctrl+click a slider",
            [](EditorServices services) {
                const bool describes = services.file.document()->root().is("classes");
                return (describes ? makeDescriptionEditor : makeValuesEditor)(std::move(services));
            }};
}

} // namespace kiln
