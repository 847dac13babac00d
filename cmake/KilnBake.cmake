# kiln_bake(TARGET PROJECT FOLDER [OUTPUT PACK] [CACHE FOLDER] [OPTIONS ...])
#
# Adds a target, built by default, that keeps a pack up to date. FOLDER counts from the current source folder, and
# PACK (default: TARGET.kpack) and the cache from the current build folder. The target's property KILN_PACK is the
# pack's path.
function(kiln_bake target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROJECT;OUTPUT;CACHE" "OPTIONS")
    if(NOT arg_PROJECT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "usage: kiln_bake(TARGET PROJECT FOLDER [OUTPUT PACK] [CACHE FOLDER] [OPTIONS ...])")
    endif()
    if(NOT arg_OUTPUT)
        set(arg_OUTPUT ${target}.kpack)
    endif()
    cmake_path(ABSOLUTE_PATH arg_PROJECT NORMALIZE)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    cmake_path(GET arg_OUTPUT PARENT_PATH output_folder)
    if(arg_CACHE)
        list(APPEND arg_OPTIONS --cache "${arg_CACHE}")
    endif()
    if(TARGET kiln::kiln-bake)
        set(baker kiln::kiln-bake)
    else()
        find_program(KILN_BAKE kiln-bake REQUIRED)
        set(baker "${KILN_BAKE}")
    endif()
    # It runs on every build: kiln-bake knows more exactly than a build tool what is stale, and as quickly.
    add_custom_target(${target} ALL
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
        COMMAND "${baker}" "${arg_PROJECT}" -o "${arg_OUTPUT}" ${arg_OPTIONS}
        BYPRODUCTS "${arg_OUTPUT}"
        USES_TERMINAL VERBATIM)
    set_target_properties(${target} PROPERTIES KILN_PACK "${arg_OUTPUT}")
endfunction()
