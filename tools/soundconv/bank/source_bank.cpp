#include "tools/soundconv/bank/source_bank.h"

#include <algorithm>
#include <map>

#include "tools/common/text.h"
#include "tools/common/xml_fields.h"

namespace kiln {
namespace {

constexpr std::string_view kStandardCategories[] = {"effects", "music", "voice", "ambience", "interface"};
constexpr double kNearestDistance = 0.01;
constexpr double kFarthestDistance = 100000;
constexpr double kLeastWeight = 0.001;
constexpr double kMostWeight = 1000;
constexpr int64_t kMostVoices = 256;

/// Standard names are keywords, in any letter case. Others are kept as written.
std::string categoryName(const std::string& written) {
    const std::string folded = lowercase(written);
    return std::ranges::count(kStandardCategories, folded) > 0 ? folded : written;
}

/// One number, or the least and the most.
std::optional<Interval> readInterval(XmlFields& fields, std::string_view name, double least, double most,
                                     Diagnostics& diagnostics) {
    const auto values = fields.numbers(name, least, most);
    if (!values) return std::nullopt;
    if (values->size() <= 2 && values->front() <= values->back()) {
        return Interval{float(values->front()), float(values->back())};
    }
    diagnostics.add(Severity::Error, fields.place(),
                    R"({}="{:.80}" is not a range; write the lower number, a space and the higher)", name,
                    *fields.text(name));
    return std::nullopt;
}

void readDistance(XmlFields& fields, Cue& cue, Diagnostics& diagnostics) {
    const auto distance = readInterval(fields, "distance", kNearestDistance, kFarthestDistance, diagnostics);
    if (!distance) return;
    if (distance->least == distance->most) {
        diagnostics.add(
            Severity::Error, fields.place(),
            R"(distance needs two different numbers; give the metres where fading starts and ends, as "1 30")");
    }
    cue.flags |= kCuePositional;
    cue.distance = *distance;
}

Cue readCueValues(XmlFields& fields, Diagnostics& diagnostics) {
    Cue cue;
    cue.volume = readInterval(fields, "volume", 0, kMaxCueVolume, diagnostics).value_or(cue.volume);
    cue.pitch = readInterval(fields, "pitch", kMinCuePitch, kMaxCuePitch, diagnostics).value_or(cue.pitch);
    cue.priority = uint32_t(fields.integer("priority", 0, kMaxCuePriority).value_or(cue.priority));
    cue.maxVoices = uint32_t(fields.integer("max-voices", 1, kMostVoices).value_or(0));
    const std::vector<std::string> orders(std::begin(kVariationOrderNames), std::end(kVariationOrderNames));
    if (const auto order = fields.choice("order", orders)) cue.order = VariationOrder(*order);
    readDistance(fields, cue, diagnostics);
    return cue;
}

std::vector<SourceVariation> readVariations(XmlFields& cue, Diagnostics& diagnostics) {
    std::vector<SourceVariation> variations;
    if (const auto file = cue.text("file")) variations.push_back({cue.place(), *file});
    for (XmlFields& fields : cue.children("variation")) {
        variations.push_back({fields.place(), fields.requiredText("file"),
                              float(fields.number("weight", kLeastWeight, kMostWeight).value_or(1))});
        fields.rejectTheRest();
    }
    if (variations.empty()) {
        diagnostics.add(Severity::Error, cue.place(),
                        R"(this cue has no sound; add file="..." or a <variation file="..."/> for each)");
    }
    // One without a file has been reported.
    std::erase_if(variations, [](const SourceVariation& variation) { return variation.file.empty(); });
    return variations;
}

SourceCue readCue(XmlFields& fields, Diagnostics& diagnostics) {
    return {fields.place(), fields.requiredText("name"),
            categoryName(fields.text("category").value_or("effects")), readVariations(fields, diagnostics),
            readCueValues(fields, diagnostics)};
}

SourceCategory readCategory(XmlFields& fields, Diagnostics& /*diagnostics*/) {
    return {fields.place(), categoryName(fields.requiredText("name")),
            float(fields.number("volume", 0, kMaxCueVolume).value_or(1))};
}

template <class Item>
std::vector<Item> readNamed(XmlFields& bank, std::string_view element, Diagnostics& diagnostics,
                            Item (*read)(XmlFields&, Diagnostics&)) {
    std::vector<Item> items;
    std::map<std::string, size_t> lines;
    for (XmlFields& fields : bank.children(element)) {
        const Item& item = items.emplace_back(read(fields, diagnostics));
        fields.rejectTheRest();
        const auto [first, isNew] = lines.try_emplace(item.name, item.place.line);
        if (isNew || item.name.empty()) continue;
        diagnostics.add(Severity::Error, item.place, "{} '{}' is already on line {}; rename or remove one",
                        element, item.name, first->second);
    }
    return items;
}

/// Any other category must be declared, or a misspelt one would escape the player's volume controls.
void addStandardCategories(SourceBank& bank, Diagnostics& diagnostics) {
    std::set<std::string> listed;
    for (const SourceCategory& category : bank.categories) listed.insert(category.name);
    std::set<std::string> known = listed;
    for (const std::string_view name : kStandardCategories) known.emplace(name);
    const std::vector<std::string> choices(known.begin(), known.end());
    for (const SourceCue& cue : bank.cues) {
        if (!known.contains(cue.category)) {
            diagnostics.add(Severity::Error, cue.place, "no <category> declares '{}'; {}", cue.category,
                            suggest(cue.category, choices));
        } else if (listed.insert(cue.category).second) {
            bank.categories.push_back({cue.place, cue.category});
        }
    }
}

} // namespace

SourceBank readBank(Bytes content, const std::string& file, Diagnostics& diagnostics) {
    const XmlDocument document(content, file);
    const XmlElement& root = document.root();
    if (equalsIgnoringCase(root.name, "sound")) {
        throw InputError({file, root.line},
                         "these are one sound's settings, not a bank; give soundconv the sound beside them");
    }
    if (!equalsIgnoringCase(root.name, "bank")) {
        throw InputError({file, root.line}, "a sound bank starts with <bank>, not <{}>; rename the element",
                         root.name);
    }
    XmlFields fields(root, file, diagnostics);
    SourceBank bank{file, readNamed(fields, "category", diagnostics, readCategory),
                    readNamed(fields, "cue", diagnostics, readCue)};
    fields.rejectTheRest();
    addStandardCategories(bank, diagnostics);
    if (bank.cues.empty()) {
        diagnostics.add(Severity::Warning, fields.place(),
                        R"(this bank has no cues; add <cue name="..." file="..."/>)");
    }
    return bank;
}

} // namespace kiln
