pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

kiln_library(formats
    SOURCES assemble.cpp asset_table.cpp class_view.cpp container.cpp level_view.cpp navmesh.cpp pack.cpp verify_pack.cpp verify_classes.cpp
            verify_ground.cpp verify_level.cpp model_view.cpp texture_view.cpp verify.cpp verify_clip.cpp verify_mesh.cpp
            verify_model.cpp
            effect_view.cpp script.cpp sound_view.cpp verify_effect.cpp verify_sound.cpp
            brain.cpp input_controls.cpp input_view.cpp verify_built_ins.cpp verify_input.cpp ui.cpp verify_ui.cpp
    PRIVATE PkgConfig::xxhash)

# Not every build of xxHash has the version that picks vector instructions at run time.
include(CheckLibraryExists)
check_library_exists(xxhash XXH3_64bits_dispatch "" KILN_XXHASH_DISPATCH)
if(KILN_XXHASH_DISPATCH)
    target_compile_definitions(kiln_formats PRIVATE KILN_XXHASH_DISPATCH)
endif()
