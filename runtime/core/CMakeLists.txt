kiln_library(core
    SOURCES color.cpp cpu.cpp exact_math.cpp file_pages.cpp mapped_file.cpp memory_pool.cpp staged_file.cpp
            transform_math.cpp user_folders.cpp
    PUBLIC kiln::formats)
