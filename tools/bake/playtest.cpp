#include "tools/bake/playtest.h"

#include "runtime/ai/patrol_lap.h"
#include "runtime/assets/pack.h"
#include "runtime/game/game.h"
#include "tools/common/text.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {
namespace {

/// Finds the lines of a level's entities. It reads the source only if there is something to report.
class EntityPlaces {
public:
    explicit EntityPlaces(std::string file) : file_(std::move(file)) {}

    /// A part of a prefab has the line that places the prefab.
    Place of(std::string_view id) {
        if (!source_) source_.emplace(readLevelSource(file_, conversion_));
        const auto found =
            std::ranges::find(source_->content.entities, id.substr(0, id.find('/')), &SourceEntity::id);
        return found != source_->content.entities.end() ? found->line.place() : Place{file_};
    }

private:
    std::string file_;
    Conversion conversion_;
    std::optional<LevelSource> source_;
};

/// One guard on its lap.
struct Trial {
    EntityId id = kNone;
    uint32_t lastStep = 0; ///< By which it must have finished.
    uint32_t missed = 0;
    glm::vec3 foothold{0}; ///< Where it last stood, or took off on purpose.
    bool isOver = false;
};

class LevelPlaytest {
public:
    LevelPlaytest(const LevelView& level, Pack& pack, std::string file, Diagnostics& diagnostics,
                  PlaytestResult& result)
        : level_(level),
          memory_(level.info().budgets),
          game_(level, &pack, memory_, {.players = 0, .runsScripts = false}),
          places_(std::move(file)),
          diagnostics_(diagnostics),
          result_(result) {}

    void run() {
        wakeEverything();
        game_.agents.rehearsePatrols();
        game_.start();
        openGates();
        for (LiveEntity* entity : world_.awake()) enlist(*entity);
        while (!trials_.empty()) {
            game_.step();
            for (Trial& trial : trials_) follow(trial);
            std::erase_if(trials_, [](const Trial& trial) { return trial.isOver; });
        }
    }

private:
    /// With nothing that keeps rooms awake, they all are.
    void wakeEverything() {
        for (const EntityId id : slice(level_.lists, level_.info().starters)) {
            for (const std::string_view field : {"seat", "wakesRooms"})
                world_.setWords(*world_.find(id), world_.attribute<uint32_t>("Entity", field).word,
                                std::array{0U});
        }
    }

    void openGates() {
        const auto openWhile = world_.attribute("NavGate", "openWhile", kNone);
        for (const NavGate& gate : level_.navGates) {
            const LiveEntity& entity = *world_.find(gate.entity);
            game_.mailboxes.send(game_.mailboxes.address(entity, entity.get(openWhile)), 1, kNone);
        }
    }

    /// With all gates open.
    Route routeOf(const Agent& agent, glm::vec3 from, glm::vec3 to) {
        const Traits& traits = agent.traits;
        if (traits.flies && !air_.empty()) return air_.route(from, to);
        if (traits.walker == kNone) return {{from, to}, true};
        return meshes_.try_emplace(traits.walker, level_, traits.walker)
            .first->second.route(from, to, traits.abilities);
    }

    void enlist(LiveEntity& entity) {
        const uint32_t index = entity.get(path_);
        if (index == kNone || level_.paths[index].kind == PathKind::Timed) return;
        const Agent* agent = game_.agents.find(entity);
        if (agent == nullptr)
            return report(Severity::Warning, entity.id,
                          "has a patrol but no brain to walk it; make it an Agent with a role or a brain");
        const std::span points = slice(level_.pathPoints, level_.paths[index].points);
        const PatrolLap lap(level_.paths[index].kind, points,
                            [&](glm::vec3 from, glm::vec3 to) { return routeOf(*agent, from, to); });
        const float length =
            2 * lap.length() + routeOf(*agent, entity.position(), points[0].position).length();
        const float seconds = 2 * length / (agent->traits.speed * agent->traits.patrolSpeed) +
                              15 * float(lap.legs().size() + 2);
        trials_.push_back({entity.id, stepsIn(std::min(seconds, 36'000.0F)), 0, entity.position()});
        ++result_.walked;
    }

    void report(Severity severity, EntityId id, std::string_view problem) {
        const std::string_view name = level_.text(level_.entities[id].name);
        diagnostics_.add(severity, places_.of(name), "'{}' {}", name, problem);
    }

    void fail(Trial& trial, std::string_view problem) {
        report(Severity::Error, trial.id, problem);
        trial.isOver = true;
        ++result_.failed;
        // It would be in the way of the others.
        if (LiveEntity* entity = world_.find(trial.id)) world_.destroy(*entity);
    }

    static std::string at(glm::vec3 point) {
        return fmt::format("{:.1f} {:.1f} {:.1f}", point.x, point.y, point.z);
    }

    std::string goalOf(const Agent& agent) {
        const Path& path = level_.paths[agent.traits.path];
        return fmt::format("point {} of patrol '{}'",
                           &game_.agents.patrols().pointOf(agent) - &level_.pathPoints[path.points.first] + 1,
                           level_.text(path.name));
    }

    void explainMiss(Trial& trial, const Agent& agent) {
        const glm::vec3 goal = game_.agents.patrols().pointOf(agent).position;
        if (agent.travel.stuckCount >= Patrols::kMostTries)
            return fail(trial, fmt::format("gets stuck at {} on the way to {}; clear the way, or give it a "
                                           "walker that fits its size, step and jump",
                                           at(agent.position()), goalOf(agent)));
        if (!routeOf(agent, agent.origin(), goal).reachesGoal)
            return fail(trial, fmt::format("never reaches {}, since no way that it can take leads there from "
                                           "{}; move one of them, or let it jump and climb",
                                           goalOf(agent), at(agent.position())));
        report(Severity::Warning, trial.id,
               fmt::format("is kept from {} by a gate that only a script opens, so that leg is not tested; "
                           "give the gate an openWhile",
                           goalOf(agent)));
    }

    void follow(Trial& trial) {
        LiveEntity* entity = world_.find(trial.id);
        const Agent* agent = entity != nullptr ? game_.agents.find(*entity) : nullptr;
        if (agent != nullptr && agent->motion.mode != CharacterMode::Air) trial.foothold = agent->position();
        if (agent != nullptr && agent->travel.crossing.kind != 0)
            trial.foothold.y = std::min(agent->travel.crossing.from.y, agent->travel.crossing.to.y);
        if (agent == nullptr || agent->position().y < trial.foothold.y - std::max(agent->traits.height, 2.0F))
            return fail(trial, fmt::format("falls from {}; put ground under it, or shorten the jump",
                                           at(trial.foothold)));
        if (std::exchange(trial.missed, agent->patrol.missed) != agent->patrol.missed)
            explainMiss(trial, *agent);
        trial.isOver |= agent->patrol.reached + agent->patrol.missed > game_.agents.patrols().stopsOf(*agent);
        if (!trial.isOver && world_.stepCount() > trial.lastStep)
            fail(trial, fmt::format("never reaches {}, and is at {} after {} s; clear the way",
                                    goalOf(*agent), at(agent->position()), trial.lastStep / kStepsPerSecond));
    }

    const LevelView& level_;
    GameMemory memory_;
    Game game_;
    World& world_ = game_.world;
    Attribute<uint32_t> path_ = world_.attribute("Entity", "path", kNone);
    std::map<uint32_t, NavMesh> meshes_;
    AirSpace air_{level_};
    std::vector<Trial> trials_;
    EntityPlaces places_;
    Diagnostics& diagnostics_;
    PlaytestResult& result_;
};

} // namespace

PlaytestResult playtestPack(const std::string& pack, const std::string& project, Diagnostics& diagnostics) {
    Pack opened = orThrow(Pack::open(pack), pack);
    PlaytestResult result;
    for (const PackLevel& listed : opened.view().levels) {
        const Name& name = opened.view().assets[listed.asset].name;
        const LevelView level = orThrow(LevelView::open(orThrow(opened.find(name.hash), pack)), pack);
        const std::string file =
            (std::filesystem::path(project) / opened.view().text(name)).lexically_normal();
        if (std::ranges::any_of(level.paths, [](const Path& path) { return path.kind != PathKind::Timed; }))
            LevelPlaytest(level, opened, file, diagnostics, result).run();
    }
    diagnostics.sortByPlace();
    return result;
}

} // namespace kiln
