#pragma once

#include <functional>

#include "tools/attribconv/class_set.h"
#include "tools/common/asset_collector.h"

namespace kiln {

/// Turns the ids in a level into indices. Each returns kNone after reporting a bad one.
class References {
public:
    virtual ~References() = default;
    virtual uint32_t entity(std::string_view id, const SourceField& field, const SourceLine& line) = 0;
    virtual uint32_t path(std::string_view id, const SourceLine& line) = 0;
};

/// An attribute in a source file that still holds an old name.
struct Rename {
    SourceLine line;
    std::string_view attribute;
    std::string before;
    std::string after;
};

/// Turns values as they are written into records, and checks them.
class RecordWriter {
public:
    using Words = std::vector<uint32_t>;
    using Listener = std::function<void(const SourceField& field, const Setting& setting)>;

    RecordWriter(const ClassSet& classes, StringTable& names, AssetCollector& assets,
                 Diagnostics& diagnostics);

    const ClassSet& classes() const { return classes_; }
    const Words& defaults(uint32_t type) const { return defaults_[type]; }

    /// Changes a record. `references` is null in a description, where arithmetic is allowed instead.
    void apply(uint32_t type, std::span<uint32_t> record, std::span<const Setting> settings,
               References* references);

    /// Returns where the words start. Equal runs are stored once.
    uint32_t store(std::span<const uint32_t> words);

    /// Adds each asset that a record names to `assets`.
    void collectAssets(uint32_t type, std::span<const uint32_t> record, std::vector<uint32_t>& assets) const;

    const Words& values() const { return values_; }
    const std::vector<Mailbox>& mailboxes() const { return mailboxes_; }
    std::vector<Rename> renames;
    Listener onValue; ///< Hears of each value that apply() finds a field for.

private:
    struct Target {
        const SourceField* field = nullptr;
        uint32_t offset = 0;
    };

    void makeDefaults(const SourceType& type);
    Target findTarget(uint32_t type, const Setting& setting);
    void reportUnknownField(const SourceType& type, std::string_view name, const Setting& setting);
    void write(const SourceField& field, std::span<uint32_t> words, const Setting& setting,
               References* references);
    void writeItem(const SourceField& field, std::span<uint32_t> words, const Setting& setting,
                   References* references);
    Status writeText(const SourceField& field, std::span<uint32_t> words, const Setting& setting,
                     References* references);
    Status writeChoice(const SourceField& field, uint32_t& word, const Setting& setting);
    uint32_t findAsset(const SourceField& field, std::string_view written, const SourceLine& line);
    Status writeMailbox(const SourceField& field, uint32_t& word, const Setting& setting,
                        References* references);

    const ClassSet& classes_;
    StringTable& names_;
    AssetCollector& assets_;
    Diagnostics& diagnostics_;
    std::vector<Words> defaults_;
    std::vector<std::vector<const SourceField*>> fieldsWithAssets_;
    Words values_;
    HashIndex valuesByHash_;
    std::vector<Mailbox> mailboxes_;
    HashIndex mailboxesByHash_;
    std::map<std::tuple<std::string_view, const Origin*, uint32_t>, uint32_t> assetsAsWritten_;
};

} // namespace kiln
