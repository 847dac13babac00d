# A program of your own that uses Kiln's runtime, and bakes its assets as part of its build.
cmake_minimum_required(VERSION 3.25)
project(Animate LANGUAGES CXX)

set(KILN_GIT_URL "" CACHE STRING "Fetch Kiln from here, and not from the installed packages")
if(KILN_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Kiln GIT_REPOSITORY "${KILN_GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(Kiln)
else()
    find_package(Kiln REQUIRED)
endif()

add_executable(animate main.cpp)
target_link_libraries(animate PRIVATE kiln::formats kiln::assets kiln::anim)

# Make this folder with: kiln-bake --new game
kiln_bake(assets PROJECT game OUTPUT game.kpack)
