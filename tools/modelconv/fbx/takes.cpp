#include "tools/modelconv/fbx/takes.h"

#include "tools/modelconv/fbx/curve_reader.h"

namespace kiln::fbx {
namespace {

constexpr size_t kMostTakes = 4096;
constexpr size_t kMostAnimatedProperties = 4'000'000;

size_t componentOf(std::string_view name) {
    if (name.starts_with("d|")) name.remove_prefix(2);
    return name == "Y" || name == "Z" ? size_t(name[0] - 'X') : 0;
}

class TakeReader {
public:
    explicit TakeReader(const Document& document) : document_(document), file_(document.file()) {}

    std::vector<Take> run() {
        std::vector<Take> takes;
        const auto add = [&](Take take, const Record& record) {
            if (takes.size() == kMostTakes) file_.fail(record, "is beyond the limit of 4,096 takes");
            takes.push_back(std::move(take));
        };
        for (const Object& object : document_.objects()) {
            if (object.type == "AnimationStack") add(readStack(object), *object.record);
        }
        for (const Record& record : file_.root()["Takes"].children) {
            if (file_.version() < 7000 && record.name == "Take") add(readLegacyTake(record), record);
        }
        return takes;
    }

private:
    void setRange(Take& take, double startTicks, double endTicks) const {
        const bool usable = std::abs(startTicks) < 1e19 && std::abs(endTicks) < 1e19 && startTicks < endTicks;
        if (!usable) return;
        take.start = startTicks / document_.ticksPerSecond();
        take.end = endTicks / document_.ticksPerSecond();
    }

    void setLegacyRange(Take& take, const Record& record) const {
        const auto range = file_.array<double>(record[record["LocalTime"] ? "LocalTime" : "ReferenceTime"]);
        if (range.size() >= 2) setRange(take, range[0], range[1]);
    }

    Take readStack(const Object& stack) {
        Take take{stack.name, file_.place(*stack.record)};
        setRange(take, stack.number("ReferenceStart", 0), stack.number("ReferenceStop", 0));
        setRange(take, stack.number("LocalStart", 0), stack.number("LocalStop", 0));
        for (const Record& record : file_.root()["Takes"].children) {
            if (take.start == take.end && record.name == "Take" && file_.text(record) == take.name)
                setLegacyRange(take, record);
        }
        const std::vector<const Object*> layers = stack.sourcesOfType("AnimationLayer");
        const bool anySolo =
            std::ranges::any_of(layers, [](const Object* layer) { return layer->integer("Solo", 0) != 0; });
        for (size_t index = 0; index < layers.size(); ++index) {
            const bool silenced = anySolo && index > 0 && layers[index]->integer("Solo", 0) == 0;
            if (layers[index]->integer("Mute", 0) != 0 || silenced) continue;
            take.layers.push_back(readLayer(*layers[index]));
            take.layers.back().isBase = index == 0;
        }
        return take;
    }

    Layer readLayer(const Object& object) {
        Layer layer{{LayerBlend::Mode(std::clamp(object.integer("BlendMode", 0), 0, 2)),
                     object.integer("RotationAccumulationMode", 0) == 0,
                     object.integer("ScaleAccumulationMode", 0) == 0, object.number("Weight", 100)}};
        for (const Connection& source : object.sources) {
            if (source.object->type != "AnimationCurveNode") continue;
            AnimatedProperty property = readCurveNode(*source.object);
            if (source.property == "Weight") layer.blend.weightCurve = property.curves[0];
            for (const Connection& target : source.object->targets) {
                if (!source.property.empty() || target.property.empty()) continue;
                if (++propertyCount_ > kMostAnimatedProperties)
                    file_.fail(*object.record, "animates over 4 million values");
                property.object = target.object;
                property.name = target.property;
                layer.properties.push_back(property);
            }
        }
        return layer;
    }

    AnimatedProperty readCurveNode(const Object& node) {
        AnimatedProperty property;
        for (const auto& [name, value] : node.properties) {
            if (name != "d" && value.numberCount > 0)
                property.stillValues[componentOf(name)] = value.numbers.x;
        }
        for (const Connection& source : node.sources) {
            if (source.object->type != "AnimationCurve") continue;
            const auto [entry, isNew] = curves_.try_emplace(source.object);
            if (isNew) entry->second = readCurve(document_, *source.object->record);
            std::shared_ptr<const Curve>& curve = property.curves[componentOf(source.property)];
            if (!curve) curve = entry->second;
        }
        return property;
    }

    Take readLegacyTake(const Record& record) {
        Take take{file_.text(record), file_.place(record)};
        setLegacyRange(take, record);
        Layer& layer = take.layers.emplace_back(Layer{.isBase = true});
        for (const Record& owner : record.children) {
            const std::vector<Value> values = file_.values(owner);
            const Object* object = values.empty() ? nullptr : document_.find(values[0]);
            if (object != nullptr) readLegacyChannels(*object, owner, layer);
        }
        return take;
    }

    void readLegacyChannels(const Object& object, const Record& owner, Layer& layer) {
        for (const Record& channel : owner.children) {
            if (channel.name != "Channel") continue;
            AnimatedProperty property{&object, file_.text(channel)};
            if (property.name == "Transform") {
                readLegacyChannels(object, channel, layer);
                continue;
            }
            if (property.name == "T") property.name = "Lcl Translation";
            if (property.name == "R") property.name = "Lcl Rotation";
            if (property.name == "S") property.name = "Lcl Scaling";
            if (property.name.ends_with(" (Shape)")) property.name.resize(property.name.size() - 8);
            readLegacyComponent(channel, 0, property);
            for (const Record& part : channel.children) {
                if (part.name == "Channel")
                    readLegacyComponent(part, componentOf(file_.text(part)), property);
            }
            layer.properties.push_back(std::move(property));
        }
    }

    void readLegacyComponent(const Record& channel, size_t component, AnimatedProperty& property) const {
        if (channel["Default"]) property.stillValues[component] = file_.number(channel["Default"], 0);
        if (channel["Key"]) property.curves[component] = readCurve(document_, channel);
    }

    const Document& document_;
    const File& file_;
    std::unordered_map<const Object*, std::shared_ptr<const Curve>> curves_;
    size_t propertyCount_ = 0;
};

} // namespace

std::vector<Take> readTakes(const Document& document) {
    return TakeReader(document).run();
}

} // namespace kiln::fbx
