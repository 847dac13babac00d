find_package(tinyxml2 REQUIRED)

kiln_library(tools
    SOURCES asset_collector.cpp chunk_writer.cpp conversion.cpp converter_program.cpp diagnostics.cpp
            input_files.cpp progress.cpp supervisor.cpp text.cpp xml_reader.cpp
    PUBLIC kiln::core nlohmann_json::nlohmann_json
    PRIVATE tinyxml2::tinyxml2)
