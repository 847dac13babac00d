find_package(glfw3 REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

# What needs no window, GL or ImGui.
kiln_library(editing
    SOURCES model/document.cpp model/form_values.cpp model/open_file.cpp model/user_files.cpp
    PUBLIC kiln::attribconv)
kiln_library(editor
    SOURCES asset_picker.cpp controls.cpp curve_editors.cpp editor.cpp editor_window.cpp file_browser.cpp property_sheet.cpp
            inheritance.cpp level_forms.cpp shell.cpp shell_panes.cpp ui_context.cpp value_widgets.cpp viewport.cpp
    PUBLIC kiln::editing kiln::levelconv kiln::player PkgConfig::imgui
    PRIVATE glfw)
target_compile_definitions(kiln_editor PRIVATE KILN_FONT="${KILN_FONT}")
