# kiln_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) and kiln_program(NAME SOURCES ... [PRIVATE ...])
# add a target with the shared options, the shared precompiled header and a unit for scripts/lint.

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(kiln_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(kiln_precompiled PRIVATE kiln_base)
target_compile_options(kiln_precompiled PRIVATE ${KILN_COMPILE_OPTIONS})
target_precompile_headers(kiln_precompiled PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h)

# A unit must not outlive its target.
file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/lint)

# clang-tidy spends most of its time in headers, so it reads a whole target as one file. Its analyzer
# looks into included .cpp files only if that file's name starts with UnifiedSource.
function(kiln_add_lint_unit unit name)
    set(file ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${unit}.cpp)
    if(NOT TARGET lint_${unit})
        add_library(lint_${unit} OBJECT EXCLUDE_FROM_ALL ${file})
        target_compile_features(lint_${unit} PRIVATE cxx_std_20)
        target_include_directories(lint_${unit} PRIVATE ${PROJECT_SOURCE_DIR})
    endif()
    get_property(includes TARGET lint_${unit} PROPERTY KILN_INCLUDES)
    string(MD5 id ${name})
    foreach(source IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH source)
        string(APPEND includes "#define main main${id} // NOLINT\n"
               "#include \"${source}\" // NOLINT(bugprone-suspicious-include)\n#undef main\n")
    endforeach()
    set_property(TARGET lint_${unit} PROPERTY KILN_INCLUDES "${includes}")
    file(CONFIGURE OUTPUT ${file} CONTENT "@includes@" @ONLY)
    target_include_directories(lint_${unit} SYSTEM PRIVATE
        "$<FILTER:$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>,INCLUDE,/(stb|generated|glad/include|recastnavigation|opus|imgui|bullet|lua5.4)$>")
    target_compile_definitions(lint_${unit} PRIVATE $<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>)
endfunction()

function(kiln_configure_target name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    target_sources(${name} PRIVATE ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC kiln_base ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_compile_options(${name} PRIVATE ${KILN_COMPILE_OPTIONS})
    target_precompile_headers(${name} REUSE_FROM kiln_precompiled)
    # Files of one target share most of their headers, so a few at a time halves a cold build.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 7)
    # The thin programs share one unit, since each is little more than CLI11's header.
    if(arg_SOURCES STREQUAL "main.cpp")
        kiln_add_lint_unit(programs ${name} main.cpp)
    else()
        kiln_add_lint_unit(${name} ${name} ${arg_SOURCES})
    endif()
endfunction()

function(kiln_library name)
    add_library(kiln_${name} STATIC)
    add_library(kiln::${name} ALIAS kiln_${name})
    set_target_properties(kiln_${name} PROPERTIES EXPORT_NAME ${name})
    kiln_configure_target(kiln_${name} ${ARGN})
endfunction()

function(kiln_program name)
    add_executable(${name})
    target_compile_definitions(${name} PRIVATE KILN_VERSION="${PROJECT_VERSION}")
    kiln_configure_target(${name} ${ARGN})
endfunction()
