#pragma once

#include "runtime/core/random.h"
#include "tools/leveledit/model/ground.h"
#include "tools/leveledit/model/item_grid.h"

namespace kiln::leveledit {

/// Where all of a level's things are. It follows the document, at a cost that depends on the edit and not on
/// the level, and it holds whatever a broken level has.
class Scene : DocumentListener {
public:
    /// A field's value as it is written, wherever that is.
    struct Value {
        std::string text;
        std::string scope; ///< The id of the prefab's instance that its ids count from.
    };

    /// The file's companions must be LevelFiles.
    explicit Scene(OpenFile& level);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() override { document.listener = nullptr; }

    /// Catches up with the document. Until then, all else shows it as it was.
    void update();
    /// Looks for changed classes, prefabs and assets. Returns whether the next update will read any again.
    bool noticeDiskChanges();

    /// Null if it is not, or no longer, in the level.
    const Item* itemOf(const XmlNode* node) const;
    const Item* itemOf(const Thing& thing) const { return itemOf(thing.node.get()); }
    bool holds(const Thing& thing) const;
    /// "camp", or "camp/fire". A path in a prefab gives its entity.
    std::optional<Thing> find(std::string_view id) const;
    std::string idOf(const Thing& thing) const;
    /// The class, or kNone.
    uint32_t typeOf(const Thing& thing) const;
    glm::mat4 toWorld(const Thing& thing) const;
    glm::vec3 positionOf(const Thing& thing) const { return toWorld(thing)[3]; }
    glm::mat4 parentToWorld(const Thing& thing) const;
    Bounds boundsOf(const Thing& thing) const;
    /// Nothing if it has no such field.
    std::optional<Value> value(const Thing& thing, std::string_view name) const;
    float number(const Thing& thing, std::string_view field, float fallback = 0) const;
    std::optional<glm::vec3> vector(const Thing& thing, std::string_view field) const;

    /// In the order of the file.
    std::vector<const Item*> listItems() const;
    const std::set<Item*>& childrenOf(const std::string& id) const { return lookUp(children_, id); }
    const std::set<Item*>& usersOfMailbox(const std::string& name) const { return lookUp(mailboxes_, name); }
    /// Those whose own values name this entity or path, or a part or mailbox of it.
    const std::set<Item*>& referrersOf(const std::string& id) const { return lookUp(referrers_, id); }
    std::vector<std::string> mailboxNames() const;
    /// Those with a path, or a part that follows one or can see.
    const std::set<Item*>& actors() const { return actors_; }
    const ItemGrid& grid() const { return grid_; }
    Bounds bounds() const;
    Catalog& catalog() const { return *catalog_; }
    std::filesystem::path folder() const { return file.path().parent_path(); }

    /// These grow with any change; with one to the ids, parents or layers; and when the catalog is made
    /// again.
    uint64_t revision() const { return revision_; }
    uint64_t structureRevision() const { return structureRevision_; }
    uint64_t catalogRevision() const { return catalogRevision_; }
    uint64_t assetRevision() const { return assetRevision_; }

    OpenFile& file;
    Document& document;
    LevelFiles& files;
    const std::shared_ptr<AssetStore> assets;
    Ground ground;
    Random random; ///< For new ids.

private:
    using Index = std::unordered_map<std::string, std::set<Item*>>;

    static const std::set<Item*>& lookUp(const Index& index, const std::string& key);
    void onTextChanged(XmlNode& node) override;
    void onChildChanged(XmlNode& parent, const XmlNode::Ptr& child) override;
    void onReplaced() override;
    void markTree(const XmlNode::Ptr& node);

    void startOver();
    void readChanged(std::vector<Item*>& moved);
    void setIndexed(Item& item, bool isIn);
    void read(Item& item);
    void readEntity(Item& item);
    void place(Item& item);
    void placePart(Item& item, uint32_t index, std::vector<bool>& placed) const;

    std::unique_ptr<Catalog> catalog_;
    std::unordered_map<const XmlNode*, Item> items_;
    std::unordered_map<const XmlNode*, XmlNode::Ptr> changed_;
    Index byId_;
    Index children_;
    Index mailboxes_;
    Index referrers_;
    std::set<Item*> actors_;
    ItemGrid grid_;
    bool isCatalogStale_ = true;
    bool isGroundStale_ = true;
    uint64_t seenFiles_ = 0;
    uint64_t seenDocument_ = 0;
    uint64_t revision_ = 0;
    uint64_t structureRevision_ = 0;
    uint64_t catalogRevision_ = 0;
    uint64_t assetRevision_ = 0;
};

} // namespace kiln::leveledit
