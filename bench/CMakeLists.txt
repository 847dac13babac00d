find_package(benchmark REQUIRED)
find_package(tinyxml2 REQUIRED)

kiln_program(kiln-bench
    SOURCES animation.cpp levels.cpp loading.cpp main.cpp
    PRIVATE kiln::test_support benchmark::benchmark PkgConfig::assimp PkgConfig::tinygltf
            kiln::levelconv tinyxml2::tinyxml2)
