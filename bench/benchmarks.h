#pragma once

#include <string>

namespace kiln::bench {

/// With no path, each makes its own input when it first runs.
void registerAgents();
void registerBontago();
void registerLevels();
void registerLoading(const std::string& fbxPath);
void registerParticles();
void registerRendering();
void registerWorld();
void registerAnimation(const std::string& modelPath);

/// Reads an FBX file with "kiln" or "assimp", and prints the process's peak memory in kB.
int reportPeakMemory(const std::string& reader, const std::string& fbxPath);

} // namespace kiln::bench
