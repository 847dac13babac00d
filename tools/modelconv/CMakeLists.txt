find_package(meshoptimizer REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET GLOBAL tinygltf)

kiln_library(model_source
    SOURCES source/check_source.cpp source/coordinates.cpp source/source_model.cpp
    PUBLIC kiln::anim kiln::textureconv)
kiln_library(model_builder
    SOURCES builder/baked_model.cpp builder/clip_builder.cpp builder/clip_error.cpp builder/clip_timeline.cpp
            builder/clip_tracks.cpp builder/image_library.cpp builder/key_reduction.cpp builder/map_images.cpp
            builder/map_recipe.cpp builder/material_builder.cpp builder/mesh_levels.cpp builder/mesh_packer.cpp
            builder/model_builder.cpp builder/morphs.cpp builder/normals.cpp builder/skin_weights.cpp
            builder/triangulate.cpp builder/welding.cpp
    PUBLIC kiln::model_source
    PRIVATE meshoptimizer::meshoptimizer)
kiln_library(fbx
    SOURCES fbx/ascii_tokens.cpp fbx/attachments.cpp fbx/binary_tokens.cpp fbx/clips.cpp fbx/curve.cpp
            fbx/curve_reader.cpp fbx/deformers.cpp fbx/display_rules.cpp fbx/document.cpp fbx/fbx_importer.cpp
            fbx/file.cpp fbx/file_arrays.cpp fbx/geometry.cpp fbx/instances.cpp fbx/materials.cpp
            fbx/node_transform.cpp fbx/nodes.cpp fbx/rig.cpp fbx/takes.cpp fbx/textures.cpp
    PUBLIC kiln::model_source
    PRIVATE PkgConfig::libdeflate)
kiln_library(assimp_import
    SOURCES assimp/assimp_importer.cpp assimp/clips.cpp assimp/file_system.cpp assimp/gltf_details.cpp
            assimp/keyed_clip.cpp assimp/materials.cpp assimp/meshes.cpp assimp/nodes.cpp
    PUBLIC kiln::model_source
    PRIVATE PkgConfig::assimp PkgConfig::tinygltf)
kiln_library(modelconv
    SOURCES convert_model.cpp summary.cpp settings/apply_clips.cpp settings/apply_settings.cpp
            settings/extract_root_motion.cpp settings/model_settings.cpp settings/retarget.cpp
    PUBLIC kiln::model_builder kiln::fbx kiln::assimp_import)
kiln_program(modelconv SOURCES main.cpp PRIVATE kiln::modelconv CLI11::CLI11)
