#pragma once

#include "tools/leveledit/model/entity_edits.h"

// These leave the scene up to date, and a path as its kind needs it.
namespace kiln::leveledit {

enum class PathUse { Patrol, Air, Timed };

/// A path of one point, which is returned. The level's first patrol brings a <navigation> around it.
Thing addPath(Scene& scene, PathUse use, const Landing& landing);
/// A new point that has `index` points before it. On a path above the ground it keeps its neighbour's height.
Thing insertPoint(Scene& scene, const XmlNode::Ptr& path, size_t index, const Landing& landing);
void reversePath(Scene& scene, const XmlNode::Ptr& path);
/// A patrol becomes a cycle, and a timed path gains a last point on its first.
void closePath(Scene& scene, const XmlNode::Ptr& path);
void setPathKind(Scene& scene, const XmlNode::Ptr& path, PathKind kind);
/// Gives the path to the thing, or takes it away if it has it. Returns whether it has it now. Throws
/// InputError.
bool toggleFollower(Scene& scene, const XmlNode::Ptr& path, const Thing& thing);

std::vector<const LoadedModel*> modelsOfFollowers(const Scene& scene, const XmlNode& path);
/// A clip plays only during the wait, so a point that has none gets the length of its action's clip.
void leaveTimeForAction(Scene& scene, XmlNode& point);

} // namespace kiln::leveledit
