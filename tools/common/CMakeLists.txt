find_package(Threads REQUIRED)
find_package(tinyxml2 REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

kiln_library(tools
    SOURCES asset_collector.cpp chunk_writer.cpp conversion.cpp converter_program.cpp depfile.cpp
            diagnostics.cpp digest.cpp encoding.cpp input_files.cpp parallel.cpp process.cpp
            progress.cpp source_kinds.cpp supervisor.cpp text.cpp xml_document.cpp
            xml_fields.cpp xml_tree.cpp
    PUBLIC kiln::core nlohmann_json::nlohmann_json
    PRIVATE Threads::Threads tinyxml2::tinyxml2 PkgConfig::utf8proc PkgConfig::xxhash)
if(KILN_XXHASH_DISPATCH)
    target_compile_definitions(kiln_tools PRIVATE KILN_XXHASH_DISPATCH)
endif()
