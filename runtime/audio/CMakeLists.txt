pkg_check_modules(opus REQUIRED IMPORTED_TARGET GLOBAL opus)

kiln_library(audio SOURCES opus_reader.cpp sound_stream.cpp PUBLIC kiln::formats PRIVATE PkgConfig::opus)
