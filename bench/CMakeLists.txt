find_package(benchmark REQUIRED)

kiln_program(kiln-bench
    SOURCES animation.cpp loading.cpp main.cpp
    PRIVATE kiln::test_support benchmark::benchmark PkgConfig::assimp PkgConfig::tinygltf)
