find_package(benchmark REQUIRED)

kiln_program(kiln-bench
    SOURCES animation.cpp loading.cpp main.cpp particles.cpp
    PRIVATE kiln::particleconv kiln::particles kiln::test_support benchmark::benchmark PkgConfig::assimp PkgConfig::tinygltf)
