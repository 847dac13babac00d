#pragma once

#include <functional>

#include "formats/asset_table.h"
#include "tools/common/chunk_writer.h"
#include "tools/common/conversion.h"

namespace kiln {

/// An asset's name is its source's path from a root folder. No such path holds two slashes in a row, so
/// those set off a variant: "maps/rock.png//normal".
constexpr std::string_view kVariantSeparator = "//";

inline std::string_view sourceOfAsset(std::string_view name) {
    return name.substr(0, name.find(kVariantSeparator));
}

inline std::string_view variantOfAsset(std::string_view name) {
    return name.substr(std::min(sourceOfAsset(name).size() + kVariantSeparator.size(), name.size()));
}

ByteVector makeDataFile(Bytes content);

/// Supplies the assets that one file names. A converter that runs alone converts and embeds them;
/// kiln-bake takes them from its cache and leaves them to the pack.
class AssetBaker {
public:
    explicit AssetBaker(std::filesystem::path root) : root_(std::move(root)) {}
    virtual ~AssetBaker() = default;

    std::string nameOf(const std::filesystem::path& source) const;
    std::filesystem::path pathOf(std::string_view name) const {
        return (root_ / sourceOfAsset(name)).lexically_normal();
    }

    virtual bool embeds() const = 0;
    /// The baked file, which lasts as long as the baker. Throws InputError or ErrorsReported.
    virtual Bytes bytes(FileKind kind, const std::string& name) = 0;
    /// Asking only for this lets a cache keep the asker when the asset changes but keeps its size.
    virtual uint64_t size(FileKind kind, const std::string& name) { return bytes(kind, name).size(); }

private:
    std::filesystem::path root_;
};

/// Converts each asset once, in this process.
class EmbeddingBaker : public AssetBaker {
public:
    using Convert = std::function<ByteVector(FileKind kind, const std::string& name, AssetBaker& baker)>;

    EmbeddingBaker(std::filesystem::path root, Convert convert)
        : AssetBaker(std::move(root)), convert_(std::move(convert)) {}

    bool embeds() const override { return true; }
    Bytes bytes(FileKind kind, const std::string& name) override;

private:
    Convert convert_;
    std::map<std::pair<FileKind, std::string>, ByteVector> baked_;
};

/// Builds a file's table of assets.
class AssetCollector {
public:
    AssetCollector(AssetBaker& baker, StringTable& names, Conversion& conversion)
        : baker_(baker), names_(names), conversion_(conversion) {}

    /// As Conversion::findNamedFile, but gives the asset's name.
    std::optional<std::string> locate(std::string_view written, const Place& place);

    /// Lists an asset, once, and returns its index. One that is never `used` is named but not embedded.
    uint32_t add(FileKind kind, const std::string& name, const Place& place, bool used = true);

    void markUsed(uint32_t asset) { states_[asset].used = true; }

    /// Empty, after an error, if it does not bake.
    Bytes bytes(uint32_t asset);
    /// 0, after an error, if it does not bake.
    uint64_t size(uint32_t asset);
    /// Of an asset that one of these names in turn, and whose errors are its own to report.
    uint64_t sizeOf(FileKind kind, const std::string& name);

    const std::vector<AssetEntry>& entries() const { return entries_; }
    const std::string& name(uint32_t asset) const { return states_[asset].name; }
    AssetBaker& baker() const { return baker_; }

    /// Embeds what needs it. The collector must outlive the writer's finish().
    void writeTo(ChunkWriter& writer);

private:
    struct State {
        std::string name;
        Place place;
        bool used = false;
        std::optional<Bytes> bytes;
    };

    AssetBaker& baker_;
    StringTable& names_;
    Conversion& conversion_;
    std::vector<AssetEntry> entries_;
    std::vector<State> states_;
    std::map<std::pair<FileKind, std::string>, uint32_t> indices_;
    ByteVector data_;
};

} // namespace kiln
