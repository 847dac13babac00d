#pragma once

#include "tools/leveledit/model/placing_edits.h"

// Each of these leaves the scene up to date. Those that can be refused throw InputError before they change
// anything.
namespace kiln::leveledit {

/// What the palette offers.
struct Ingredient {
    enum class Kind { Class, Prefab, Model };

    /// An <entity> of it that is in no document.
    XmlNode sample() const;

    Kind kind{};
    std::string name; ///< A model's path counts from the level.
};

/// `stem` and five random letters, so that two designers do not choose the same.
std::string newId(Scene& scene, std::string_view stem);
Thing addEntity(Scene& scene, const Ingredient& ingredient, const Landing& landing);
Thing addScene(Scene& scene, const std::string& file, const Landing& landing);
/// Does nothing if the level includes it already.
void addInclude(Scene& scene, const std::filesystem::path& file);
/// The level's <navigation>, which is put around the point if there is none.
Thing obtainNavigation(Scene& scene, glm::vec3 point);
/// A <room>, or the <navigation>.
Thing addBox(Scene& scene, const std::string& element, const Bounds& box);

/// The whole things among these, with all that they are parents of, each once.
std::vector<const Item*> withDescendants(const Scene& scene, std::span<const Thing> things);
/// References to them are cleared, unless `keepsReferences`. A path goes with its last point.
void deleteThings(Scene& scene, std::span<const Thing> things, bool keepsReferences = false);
void setLayer(Scene& scene, std::span<const Thing> things, const std::string& layer);
/// References follow.
void renameThing(Scene& scene, const Thing& thing, const std::string& id);
/// The entities stay where they are. One that is written inside another is moved out, so they are returned.
std::vector<Thing> setParent(Scene& scene, std::span<const Thing> things, const std::optional<Thing>& parent);

/// The value by which a field of `source` names `target`. For a mailbox, the target is given one if it has
/// none.
std::string connect(Scene& scene, const Thing& source, const SourceField& field, const Thing& target);

/// Copies an element to the end of `parent`, without the entities inside it.
XmlNode::Ptr addFlatCopy(Document& document, XmlNode& parent, const Item& item);

} // namespace kiln::leveledit
