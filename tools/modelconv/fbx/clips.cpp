#include <set>

#include "tools/common/text.h"
#include "tools/modelconv/fbx/scene.h"

namespace kiln::fbx {
namespace {

/// An animated property, tied to one of the rig's values.
struct Driver {
    glm::dvec3 plainValue(double time, glm::dvec3 value) const {
        for (int axis = 0; axis < 3; ++axis) {
            value[axis] =
                curves[axis] ? curves[axis]->evaluate(time) : stillValues[axis].value_or(value[axis]);
        }
        return value;
    }

    glm::dvec3 value(double time, glm::dvec3 fallback) const {
        const auto next = flips.upper_bound(time);
        if (next == flips.begin() || std::prev(next)->second <= time) return plainValue(time, fallback);
        const auto [from, to] = *std::prev(next);
        return toEuler(glm::slerp(fromEuler(plainValue(from, fallback), order),
                                  fromEuler(plainValue(to, fallback), order), (time - from) / (to - from)),
                       order);
    }

    size_t input = 0;
    NodeInput role = kNodeInputCount;
    RotationOrder order = kXyz;
    std::array<std::shared_ptr<const Curve>, 3> curves;
    std::array<std::optional<double>, 3> stillValues;
    std::map<double, double> flips; ///< The start and end of spans to cross by the shortest turn.
};

/// Baked angles may wrap round or flip from one frame to the next. The artist saw only the frames, and
/// following the curve between them would spin the joint.
void findFlips(Driver& driver, double frameRate) {
    for (const std::shared_ptr<const Curve>& curve : driver.curves) {
        const std::span<const Key> keys = curve ? curve->keys() : std::span<const Key>();
        const auto isOneFrame = [&](size_t span) {
            return span < keys.size() - 1 && keys[span].interpolation >= Interpolation::Linear &&
                   (keys[span + 1].time - keys[span].time) * frameRate < 1.01;
        };
        for (size_t span = 0; span + 1 < keys.size(); ++span) {
            if (!isOneFrame(span) || std::abs(keys[span + 1].value - keys[span].value) < 135) continue;
            // Smooth tangents carry the flip into the spans on both sides.
            for (const size_t near : {span - 1, span, span + 1}) {
                if (isOneFrame(near)) driver.flips[keys[near].time] = keys[near + 1].time;
            }
        }
    }
}

glm::dvec3 signedPower(glm::dvec3 base, double exponent) {
    return glm::sign(base) * glm::pow(glm::abs(base), glm::dvec3(exponent));
}

glm::dvec3 blendLayer(const LayerBlend& blend, const Driver& driver, glm::dvec3 below, glm::dvec3 value,
                      double weight) {
    if (blend.mode == LayerBlend::Mode::Override) return value;
    if (weight <= 0) return below;
    const bool adds = blend.mode == LayerBlend::Mode::Additive;
    if (!adds && weight >= 1) return value;
    if (driver.role == kRotation && blend.composesRotations) {
        const glm::dquat under = fromEuler(below, driver.order);
        const glm::dquat own = fromEuler(value, driver.order);
        return toEuler(glm::slerp(under, adds ? under * own : own, weight), driver.order);
    }
    if (driver.role == kScaling && blend.multipliesScales) {
        return (adds ? below : signedPower(below, 1 - weight)) * signedPower(value, weight);
    }
    return adds ? below + value * weight : glm::mix(below, value, weight);
}

struct DrivenLayer {
    LayerBlend blend;
    bool isBase = false;
    std::vector<Driver> drivers;
};

struct TakeEvaluator {
    void operator()(double time, SourcePose& pose) const {
        std::vector<glm::dvec3> values = rig->savedValues;
        for (const DrivenLayer& layer : layers) {
            const LayerBlend& blend = layer.blend;
            const double weight = std::min(
                (blend.weightCurve ? blend.weightCurve->evaluate(time) : blend.weightPercent) / 100, 1.0);
            for (const Driver& driver : layer.drivers) {
                glm::dvec3& value = values[driver.input];
                const bool adds = !layer.isBase && blend.mode == LayerBlend::Mode::Additive;
                const glm::dvec3 neutral(driver.role == kScaling && blend.multipliesScales ? 1 : 0);
                const glm::dvec3 own = driver.value(time, adds ? neutral : value);
                value = layer.isBase ? own : blendLayer(blend, driver, value, own, weight);
            }
        }
        pose.locals = rig->savedTransforms;
        for (const size_t node : movedNodes) pose.locals[node] = rig->ownTransform(node, values);
        rig->finishPose(values, pose);
    }

    std::shared_ptr<const Rig> rig;
    std::vector<DrivenLayer> layers;
    std::set<size_t> movedNodes;
};

bool changesOverTime(const AnimatedProperty& property) {
    return std::ranges::any_of(property.curves, [](const std::shared_ptr<const Curve>& curve) {
        return curve && std::ranges::any_of(curve->keys(), [&](const Key& key) {
                   return key.value != curve->keys()[0].value;
               });
    });
}

void sortAndDeduplicate(std::vector<double>& times) {
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
}

class ClipReader {
public:
    ClipReader(Scene& scene, const Take& take) : scene_(scene), take_(take), evaluator_{scene.rig} {}

    void run() {
        for (const Layer& layer : take_.layers) {
            evaluator_.layers.push_back({layer.blend, layer.isBase});
            for (const AnimatedProperty& property : layer.properties) addProperty(property);
            if (layer.blend.weightCurve) curves_.insert(layer.blend.weightCurve.get());
        }
        if (!unbaked_.empty()) {
            scene_.diagnostics.add(
                Severity::Dropped, take_.place,
                "the animation of {} in take '{}'; clips hold transforms, visibility and blend "
                "shapes, so drive the rest from the game",
                listNames(unbaked_, 4), take_.name);
        }
        if (curves_.empty()) return;
        SourceClip clip{take_.name, take_.place, take_.start, take_.end, scene_.document.frameRate()};
        collectTimes(clip);
        clip.evaluate = [evaluator = std::make_shared<const TakeEvaluator>(std::move(evaluator_))](
                            double time, SourcePose& pose) { (*evaluator)(time, pose); };
        scene_.model.clips.push_back(std::move(clip));
    }

private:
    void addProperty(const AnimatedProperty& property) {
        const uint32_t node = scene_.nodeOf(property.object);
        const auto role = NodeInput(std::ranges::find(kNodeInputNames, property.name) - kNodeInputNames);
        if (node != kNone && role != kNodeInputCount) {
            Driver& driver = addDriver(property, Rig::inputOf(node, role));
            driver.role = role;
            driver.order = scene_.rig->nodes[node].space.order;
            if (role == kRotation) findFlips(driver, frameRate_);
            evaluator_.movedNodes.insert(node);
            return;
        }
        const auto [first, end] = scene_.inputs.equal_range({property.object, property.name});
        for (auto entry = first; entry != end; ++entry) addDriver(property, entry->second);
        // Maya also writes each blend shape's curve to its mesh, for older readers.
        const bool isCopy = property.object->type == "Geometry";
        const bool isViewport = property.object->type == "Model" && node == kNone;
        const bool isLayerWeight = property.object->type == "AnimationLayer";
        if (first == end && !isCopy && !isViewport && !isLayerWeight && changesOverTime(property)) {
            unbaked_.push_back(property.object->name.empty() ? property.name
                                                             : property.object->name + "." + property.name);
        }
    }

    Driver& addDriver(const AnimatedProperty& property, size_t input) {
        for (const std::shared_ptr<const Curve>& curve : property.curves) {
            if (curve) curves_.insert(curve.get());
        }
        return evaluator_.layers.back().drivers.emplace_back(
            Driver{.input = input, .curves = property.curves, .stillValues = property.stillValues});
    }

    void collectTimes(SourceClip& clip) const {
        if (clip.start == clip.end) {
            clip.start = std::numeric_limits<double>::max();
            clip.end = -clip.start;
            for (const Curve* curve : curves_) {
                clip.start = std::min(clip.start, curve->keys().front().time);
                clip.end = std::max(clip.end, curve->keys().back().time);
            }
        }
        size_t tidyAt = 0;
        for (const Curve* curve : curves_) {
            curve->collectTimes(clip.start, clip.end, clip.keyTimes, clip.stepTimes);
            if (clip.keyTimes.size() <= tidyAt) continue;
            sortAndDeduplicate(clip.keyTimes);
            tidyAt = clip.keyTimes.size() * 2 + 100'000;
        }
        sortAndDeduplicate(clip.keyTimes);
        sortAndDeduplicate(clip.stepTimes);
    }

    Scene& scene_;
    const Take& take_;
    double frameRate_ = scene_.document.frameRate();
    TakeEvaluator evaluator_;
    std::set<const Curve*> curves_;
    std::vector<std::string> unbaked_;
};

} // namespace

void readClips(Scene& scene) {
    for (const Take& take : scene.takes) ClipReader(scene, take).run();
}

} // namespace kiln::fbx
