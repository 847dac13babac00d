#pragma once

#include "tools/leveledit/model/scene.h"

namespace kiln::leveledit {

using ValueVisitor = std::function<void(const SourceField& field, XmlNode& holder)>;

/// Visits each <set> and <item> of an object that has a value, also in structs and lists. `type` may be
/// kNone.
void forEachStoredValue(const ClassSet& classes, uint32_t type, const XmlNode& object,
                        const ValueVisitor& visit);
/// The same for an entity, scene, prefab or the settings, with their overrides but not the entities inside.
void forEachOwnValue(Catalog& catalog, const XmlNode& node, const ValueVisitor& visit);

/// Nothing unless the value names something.
std::optional<Link> linkOf(const SourceField& field, std::string_view text);

/// Gives the id to write in place of one, or nothing to leave it. An empty id clears the reference.
using IdChange = std::function<std::optional<std::string>(const std::string& id)>;

/// Changes the ids in an element's own values and parent. `document` holds it.
void changeReferences(Catalog& catalog, Document& document, XmlNode& node, const IdChange& change);
/// The same throughout a level, with the prefabs that it defines.
void changeAllReferences(Scene& scene, const IdChange& change);
/// Makes the paths in an element's own values count from another folder.
void rebaseAssets(Catalog& catalog, Document& document, XmlNode& node, const std::filesystem::path& from,
                  const std::filesystem::path& to);

/// What else in the level names these, as "guard's path". The items come with their children.
std::vector<std::string> describeReferrers(Scene& scene, std::span<const Item* const> items);

} // namespace kiln::leveledit
