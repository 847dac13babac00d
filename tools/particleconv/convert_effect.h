#pragma once

#include "tools/attribconv/class_set.h"
#include "tools/common/asset_collector.h"

namespace kiln {

/// Describes every attribute of a source, as the structs Effect, Emitter, Burst, Force and Spawn.
const ClassSet& effectClasses();

/// Bakes an effect's XML. `content` need not be saved: `path` is for messages and for finding textures and
/// models. Throws InputError or ErrorsReported.
ByteVector convertEffect(Bytes content, const std::string& path, AssetBaker& baker, Conversion& conversion);

} // namespace kiln
