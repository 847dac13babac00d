#include "tools/modelconv/settings/apply_settings.h"
#include "tools/modelconv/settings/extract_root_motion.h"
#include "tools/modelconv/settings/names.h"
#include "tools/modelconv/settings/retarget.h"

namespace kiln {
namespace {

constexpr double kFrameSlack = 0.01;

/// Gives every take a name of its own, so that each can be asked for.
void nameTakes(SourceModel& model, Diagnostics& diagnostics) {
    std::set<std::string> used;
    for (SourceClip& clip : model.clips) {
        const std::string base = clip.name.empty() ? "clip" : clip.name;
        std::string name = base;
        for (int number = 2; !used.insert(name).second; ++number) name = fmt::format("{} {}", base, number);
        if (name != clip.name) {
            diagnostics.add(Severity::Changed, clip.place, "a take with {} is now '{}'",
                            clip.name.empty() ? "no name" : "a repeated name", name);
        }
        clip.name = name;
    }
}

/// Also takes the only one that matches in any letter case and without its owner, as Blender's
/// "Armature|Walk".
uint32_t findTake(const std::vector<SourceClip>& takes, std::string_view name) {
    if (const uint32_t named = findNamed(takes, name); named != kNone) return named;
    const auto matches = [&](const SourceClip& take) {
        return equalsIgnoringCase(std::string_view(take.name).substr(take.name.find_last_of("|:") + 1), name);
    };
    if (std::ranges::count_if(takes, matches) != 1) return kNone;
    return uint32_t(std::ranges::find_if(takes, matches) - takes.begin());
}

uint32_t chooseTake(const SourceModel& model, const ClipSettings& settings) {
    if (model.clips.empty()) {
        throw InputError(settings.place,
                         "'{}' has no animation for clip '{}'; export it with animation, or name another "
                         "with file=\"...\"",
                         fileNameOf(model.place.file), settings.name);
    }
    const uint32_t namesake = findTake(model.clips, settings.take.value_or(settings.name));
    if (namesake != kNone) return namesake;
    if (settings.take) return requireNamed(model.clips, *settings.take, "take", settings.place);
    if (model.clips.size() == 1) return 0;
    throw InputError(settings.place, "no take is named '{}'; add take=\"...\" with one of {}", settings.name,
                     listNames(namesOf(model.clips)));
}

void cutClip(SourceClip& clip, const ClipSettings& settings) {
    // Keys beyond the exported range are still the animator's to use.
    double earliest = clip.start;
    double latest = clip.end;
    for (const double time : clip.keyTimes) {
        earliest = std::min(earliest, time);
        latest = std::max(latest, time);
    }
    const double first = settings.firstFrame.value_or(clip.start * clip.frameRate);
    const double last = settings.lastFrame.value_or(clip.end * clip.frameRate);
    if (first < earliest * clip.frameRate - kFrameSlack || last > latest * clip.frameRate + kFrameSlack ||
        first > last) {
        throw InputError(settings.place,
                         "frames {:g} to {:g} are not within take '{}'; use rising frames from {:g} to {:g}",
                         first, last, clip.name, earliest * clip.frameRate, latest * clip.frameRate);
    }
    if (settings.firstFrame) clip.start = first / clip.frameRate;
    if (settings.lastFrame) clip.end = last / clip.frameRate;
}

void addEvent(SourceClip& clip, const EventSettings& event) {
    const double first = clip.start * clip.frameRate;
    const double last = clip.end * clip.frameRate;
    if (event.frame < first - kFrameSlack || event.frame > last + kFrameSlack) {
        throw InputError(
            event.place,
            "event '{}' at frame {:g} is outside clip '{}'; use a frame from {:g} to {:g}, as on "
            "the art tool's timeline",
            event.name, event.frame, clip.name, first, last);
    }
    clip.events.push_back({event.name, event.frame / clip.frameRate});
}

class ClipMaker {
public:
    ClipMaker(const SourceModel& model, const ModelSettings& settings, const ModelLoader& load,
              Conversion& conversion)
        : model_(model), settings_(settings), load_(load), conversion_(conversion) {}

    SourceClip make(const ClipSettings& settings) {
        SourceClip clip = settings.file ? borrowTake(settings, *settings.file) : useOwnTake(settings);
        cutClip(clip, settings);
        clip.name = settings.name;
        clip.loops = settings.loops;
        applyEach(settings.events, conversion_.diagnostics,
                  [&](const EventSettings& event) { addEvent(clip, event); });
        if (settings.rootMotion.any()) extractRootMotion(clip, model_, settings);
        return clip;
    }

    bool isUsed(const SourceClip& take) const { return usedTakes_.contains(take.name); }

private:
    SourceClip useOwnTake(const ClipSettings& settings) {
        const SourceClip& take = model_.clips[chooseTake(model_, settings)];
        usedTakes_.insert(take.name);
        return take;
    }

    SourceClip borrowTake(const ClipSettings& settings, const std::string& file) {
        const auto path = conversion_.files.find(std::filesystem::path(settings_.file).parent_path(), file);
        if (!path)
            throw InputError(settings.place, "'{}' was not found; give its path from this file's folder",
                             file);
        if (!others_.contains(*path)) {
            SourceModel other = load_(*path);
            applyScaleAndAxes(other, settings_);
            Diagnostics unheard;
            nameTakes(other, unheard);
            others_[*path] = std::move(other);
        }
        const SourceModel& other = others_[*path];
        return retargetClip(other.clips[chooseTake(other, settings)], other, model_, settings,
                            conversion_.diagnostics);
    }

    const SourceModel& model_;
    const ModelSettings& settings_;
    const ModelLoader& load_;
    Conversion& conversion_;
    std::map<std::string, SourceModel> others_;
    std::set<std::string> usedTakes_;
};

} // namespace

void applyClipSettings(SourceModel& model, const ModelSettings& settings, const ModelLoader& load,
                       Conversion& conversion) {
    nameTakes(model, conversion.diagnostics);
    ClipMaker maker(model, settings, load, conversion);
    std::vector<SourceClip> clips;
    applyEach(settings.clips, conversion.diagnostics,
              [&](const ClipSettings& clip) { clips.push_back(maker.make(clip)); });
    for (SourceClip& take : model.clips) {
        if (maker.isUsed(take) || !settings.keepsOtherTakes) continue;
        if (std::ranges::count(clips, take.name, &SourceClip::name) == 0) {
            clips.push_back(std::move(take));
        } else {
            conversion.diagnostics.add(Severity::Changed, take.place,
                                       "the settings' clip '{}' replaces the take of that name", take.name);
        }
    }
    model.clips = std::move(clips);
}

} // namespace kiln
