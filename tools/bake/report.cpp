#include "tools/bake/report.h"

#include "tools/common/text.h"

namespace kiln {

Json makeBakeReport(const BakeResult& result, const std::string& output) {
    Json report{{"ok", !result.failed()},        {"output", output},
                {"bytes", result.packSize},      {"converted", result.converted},
                {"fromCache", result.fromCache}, {"kinds", Json::array()},
                {"rooms", Json::array()},        {"assets", Json::array()},
                {"unused", result.unused}};
    std::map<std::string_view, std::pair<size_t, uint64_t>> kinds;
    std::map<Digest, std::string_view> firstWithContent;
    for (const Record& record : result.packed) {
        const auto [first, isNew] = firstWithContent.try_emplace(record.output.content, record.asset.name);
        auto& [count, bytes] = kinds[fileKindName(record.asset.kind)];
        ++count;
        bytes += isNew ? record.output.size : 0;
        Json asset{{"name", record.asset.name},
                   {"kind", fileKindName(record.asset.kind)},
                   {"bytes", record.output.size}};
        if (!isNew) asset["sameAs"] = first->second;
        report["assets"].push_back(std::move(asset));
        for (const RoomUse& room : record.rooms)
            report["rooms"].push_back({{"level", record.asset.name},
                                       {"name", room.name},
                                       {"bytes", room.memory},
                                       {"budget", room.budget}});
    }
    for (const auto& [kind, totals] : kinds)
        report["kinds"].push_back({{"kind", kind}, {"assets", totals.first}, {"bytes", totals.second}});
    for (const char* table : {"kinds", "rooms", "assets"}) {
        std::stable_sort(report[table].begin(), report[table].end(),
                         [](const Json& a, const Json& b) { return a["bytes"] > b["bytes"]; });
    }
    report.update(describeMessages(result.diagnostics));
    return report;
}

std::string formatBakeReport(const Json& report) {
    std::string text;
    const auto addRow = [&](const Json& row, const std::string& label) {
        text += fmt::format("  {:>12}  {}\n", formatBytes(row["bytes"]), onOneLine(label));
    };
    text += "By kind:\n";
    for (const Json& kind : report["kinds"])
        addRow(kind, fmt::format("{} ({})", std::string(kind["kind"]), size_t(kind["assets"])));
    if (!report["rooms"].empty()) text += "By room:\n";
    for (const Json& room : report["rooms"]) {
        const std::string name = room["name"];
        addRow(room, fmt::format("{}: {}{}", std::string(room["level"]),
                                 name.empty() ? "(shared by all rooms)" : name,
                                 room["budget"] > 0 ? ", budget " + formatBytes(room["budget"]) : ""));
    }
    text += "By asset:\n";
    for (const Json& asset : report["assets"]) {
        addRow(asset,
               fmt::format(
                   "{:<8} {}{}", std::string(asset["kind"]), std::string(asset["name"]),
                   asset.contains("sameAs") ? ", stored once with " + std::string(asset["sameAs"]) : ""));
    }
    text += report["unused"].empty() ? "No source is unused.\n" : "Unused sources:\n";
    for (const Json& path : report["unused"]) text += fmt::format("  {}\n", onOneLine(std::string(path)));
    return text;
}

} // namespace kiln
