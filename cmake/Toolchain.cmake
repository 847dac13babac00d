# Compiler settings that every Kiln target shares.

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
    endif()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

    find_program(KILN_CCACHE ccache)
    if(KILN_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        # Without these settings ccache refuses any file that uses a precompiled header.
        set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${KILN_CCACHE})
    endif()
    find_program(KILN_MOLD mold)
    if(KILN_MOLD AND NOT KILN_FUZZ)
        add_link_options(-fuse-ld=mold)
    endif()
else()
    # Another project builds only the parts of Kiln that it uses.
    set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
# kiln-bake finds its worker and kiln-play beside itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)

add_library(kiln_base INTERFACE)
target_compile_features(kiln_base INTERFACE cxx_std_20)
target_include_directories(kiln_base INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                               $<INSTALL_INTERFACE:include/kiln>)
target_link_libraries(kiln_base INTERFACE fmt::fmt glm::glm)

# Fused multiply-adds would make results depend on the instruction set.
set(KILN_COMPILE_OPTIONS -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# With no build type the converters would be ten times as slow.
list(APPEND KILN_COMPILE_OPTIONS $<$<CONFIG:>:-O2>)
if(KILN_WERROR)
    list(APPEND KILN_COMPILE_OPTIONS -Werror)
endif()
set(KILN_INSTRUMENTS "")
if(KILN_SANITIZE)
    set(KILN_INSTRUMENTS -fsanitize=${KILN_SANITIZE} -fno-sanitize-recover=all)
    # The instrumentation makes GCC see uninitialised values where there are none.
    list(APPEND KILN_COMPILE_OPTIONS -O1 -g1 -D_GLIBCXX_ASSERTIONS -DKILN_SANITIZE
         $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
if(KILN_COVERAGE)
    list(APPEND KILN_INSTRUMENTS -fprofile-instr-generate)
    # Converters end with _exit, so the counters must lie in a mapped file.
    list(APPEND KILN_COMPILE_OPTIONS -O1 -fcoverage-mapping "SHELL:-mllvm -runtime-counter-relocation")
endif()
if(KILN_INSTRUMENTS)
    list(APPEND KILN_COMPILE_OPTIONS ${KILN_INSTRUMENTS} -DKILN_INSTRUMENTED)
    add_link_options(${KILN_INSTRUMENTS})
endif()
if(KILN_FUZZ)
    list(APPEND KILN_COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
