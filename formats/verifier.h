#pragma once

#include <cmath>

#include "formats/model_view.h"

// The parts of verify(), which is the way in.
namespace kiln {

/// Keeps the first fault found, with the record that it is in.
class Verifier {
public:
    explicit Verifier(std::string_view strings) : strings_(strings) {}

    /// Calls `check(record)` for each record, unless something has failed: later checks rely on earlier ones.
    template <class Record, class Check>
    void each(std::string_view kind, std::span<const Record> records, Check check) {
        for (size_t index = 0; index < records.size() && status_; ++index) {
            kind_ = kind;
            index_ = index;
            if constexpr (requires { records[index].name; }) name(records[index].name);
            if (status_) check(records[index]);
        }
    }

    bool require(bool holds, std::string_view fault) {
        if (!holds) fail(fault);
        return holds;
    }

    bool range(Range range, size_t size, std::string_view what);
    void name(const Name& name);

    /// Checks an asset table, and each file embedded in `data`.
    void assets(std::span<const AssetEntry> entries, Bytes data);

    /// Each argument is made of floats alone.
    template <class... Floats>
    void finite(const Floats&... values) {
        (finiteFloats(std::as_bytes(std::span(&values, 1))), ...);
    }

    const Status& status() const { return status_; }

private:
    void fail(std::string_view fault);
    void finiteFloats(Bytes bytes);

    std::string_view strings_;
    std::string_view kind_;
    size_t index_ = 0;
    Status status_;
};

struct LevelView;

Status verifyClasses(const ChunkFile& file);
Status verifyLevel(const ChunkFile& file);
Status verifyPack(const ChunkFile& file);
void verifyNavmeshes(const LevelView& level, Verifier& verifier);
void verifyTerrain(const LevelView& level, Verifier& verifier);
Status verifyModel(const ModelView& model);
void verifyMeshes(const ModelView& model, Verifier& verifier);
void verifyClips(const ModelView& model, Verifier& verifier);
Status verifyBrain(const ChunkFile& file);
void verifyRoles(const LevelView& level, Verifier& verifier);
Status verifyEffect(const ChunkFile& file);
Status verifyInput(const ChunkFile& file);
Status verifyScript(const ChunkFile& file);
Status verifySound(const ChunkFile& file);
Status verifySoundBank(const ChunkFile& file);

} // namespace kiln
