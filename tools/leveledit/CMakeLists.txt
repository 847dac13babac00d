pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)

# model/ needs no window, GL or ImGui.
kiln_library(leveledit
    SOURCES model/asset_store.cpp model/terrain_map.cpp model/level_files.cpp model/written_values.cpp
            model/ground.cpp model/stroke.cpp model/catalog.cpp model/item_grid.cpp model/scene.cpp
            model/scene_queries.cpp model/picking.cpp model/references.cpp model/placing_edits.cpp
            model/entity_edits.cpp model/clipboard.cpp model/prefab_edits.cpp model/path_edits.cpp
            model/draft.cpp model/live_bake.cpp model/patrols.cpp model/coverage.cpp model/merge.cpp model/play_run.cpp
            workbench.cpp new_level.cpp scene_renderer.cpp scene_overlays.cpp scene_thumbnails.cpp sketch.cpp marks.cpp gizmo.cpp shape_handles.cpp
            pointer_tool.cpp element_forms.cpp terrain_tool.cpp views.cpp outliner.cpp palette.cpp inspector.cpp
            commands.cpp reports.cpp play_mode.cpp level_editor.cpp
    PUBLIC kiln::editor kiln::navigation
    PRIVATE kiln::bake PkgConfig::libdeflate)
kiln_program(leveledit SOURCES main.cpp PRIVATE kiln::leveledit kiln::bake CLI11::CLI11)
add_dependencies(leveledit kiln-bake)
