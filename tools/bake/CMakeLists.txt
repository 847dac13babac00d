kiln_library(bake
    SOURCES asset_graph.cpp bake.cpp bundle.cpp cache.cpp check.cpp console.cpp discovery.cpp messages.cpp
            git_setup.cpp new_project.cpp old_pack.cpp pack_writer.cpp project.cpp report.cpp scheduler.cpp source_tree.cpp
            watch.cpp worker_pool.cpp
    PUBLIC kiln::assets kiln::tools)
kiln_program(kiln-bake-worker
    SOURCES worker/main.cpp worker/own_converter.cpp worker/run_order.cpp
    PRIVATE kiln::bake kiln::levelconv)
kiln_program(kiln-bake SOURCES main.cpp playtest.cpp PRIVATE kiln::bake kiln::game kiln::level_source CLI11::CLI11)
add_executable(kiln::kiln-bake ALIAS kiln-bake)

# The starter project lies where an installed kiln-bake would look, with its links to the showcase's art resolved.
set(starter ${PROJECT_SOURCE_DIR}/assets-src/starter)
file(GLOB_RECURSE starter_files CONFIGURE_DEPENDS RELATIVE ${starter} ${starter}/*)
list(FILTER starter_files EXCLUDE REGEX "\\.py$")
foreach(file IN LISTS starter_files)
    configure_file(${starter}/${file} ${PROJECT_BINARY_DIR}/share/kiln/starter/${file} COPYONLY)
endforeach()
add_dependencies(kiln-bake kiln-bake-worker)
