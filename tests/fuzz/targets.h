#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/layout.h"

namespace kiln::fuzz {

/// One reader of Kiln's, and all that a game or tool does with what it lets through.
struct Target {
    std::string_view name;
    /// Returns whether the input was accepted. Any exception is a fault.
    std::function<bool(Bytes)> run;
    /// Inputs that it accepts.
    std::function<std::vector<std::string>()> seeds;
    std::string_view schema; ///< For XML: the file in schemas/ whose words the mutator uses.
};

const std::vector<Target>& targets();
/// Null if there is none.
const Target* findTarget(std::string_view name);

bool tryFbx(Bytes input);
bool tryNetworkMessage(Bytes input);
/// The input is a list of changes to the sample's pack, which then gets fresh checksums.
bool tryPack(Bytes input);
/// As a save, and as a network game's snapshot.
bool trySave(Bytes input);
std::vector<std::string> saveSeeds();
bool tryReplay(Bytes input);
std::vector<std::string> replaySeeds();
bool trySettings(Bytes input);
/// In place of the sample's `file`, which is `asset` or belongs to it.
bool trySource(Bytes input, const std::string& file, const std::string& asset);
bool tryProject(Bytes input);
bool tryHeightmap(Bytes input);
std::vector<std::string> heightmapSeeds();
/// As an editor holds it.
bool tryXmlTree(Bytes input);

} // namespace kiln::fuzz
