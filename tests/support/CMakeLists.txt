find_package(ZLIB REQUIRED)

# Scenes and files that tests and benchmarks share.
kiln_library(test_support
    SOURCES fbx_scene.cpp fbx_writer.cpp scratch_folder.cpp source_models.cpp
    PUBLIC kiln::modelconv kiln::chunkdump
    PRIVATE ZLIB::ZLIB)
