local gifts = require("../../../assets-src/swarmongers/scripts/gifts")
local range = require("range")
local scores = require("../../../assets-src/swarmongers/scripts/scores")

local near = range.near
local checks = {}

checks["keys turn, thrust and side thrust"] = function(player)
  input.set(1, "thrust", 1)
  wait(0.5)
  near("its speed ahead", player.velocity.z, 6.6, 0.4)
  input.set(1, "thrust", 0)
  input.set(1, "sideThrust", 1)
  wait(0.5)
  near("its speed to the right", -player.velocity.x, 4.4, 0.4)
  input.set(1, "turn", 1)
  wait(0.4)
  near("its heading", player.heading, -87, 6)
end

checks["a stick and the mouse say where to face"] = function(player)
  input.set(1, "face", 1, 0)
  wait(1)
  near("its heading for the stick", player.heading, 90, 1)
  input.set(1, "face", 0, 0)
  input.set(1, "move", -0.05, 0.05)
  input.set(1, "mouseFire", true)
  wait(1.2)
  near("its heading for the pointer", player.heading, -45, 1)
  assert(range.count("Shot") > 0, "the mouse does not fire")
  input.set(1, "mouseThrust", true)
  range.timeUntil(function() return player:distanceTo(vec(-10, 0, 10)) < 2 end, 3)
end

checks["the autopilot's key hands the ship over and back"] = function(player, run)
  local rammer = range.dummy("rammer", -12, 0)
  range.tap("autopilot")
  range.timeUntil(function() return not rammer.alive end, 4)
  range.tap("autopilot")
  wait()
  assert(player.seat == 1 and run.wasHelped)
  local heading = player.heading
  range.dummy("rammer", 9, 9)
  wait(1)
  near("its heading", player.heading, heading)
end

checks["each hostile ship is worth its points"] = function(_, run)
  local worths = {mite = 40, rammer = 100, stalker = 200, fighter = 250, turret = 300, ace = 500, nest = 1000}
  for prefab, points in pairs(worths) do
    local before, target = run.score, range.dummy(prefab, 0, 8)
    range.fireUntil(function() return not target.alive end)
    near("the points for " .. prefab, run.score - before, points)
  end
end

checks["shooting a friend costs points"] = function(_, run)
  local friend = range.dummy("wingman", 0, 8)
  range.tap("fire")
  wait(0.5)
  near("its health", friend.health, 70)
  near("the score", run.score, 950)
  friend.health = 5
  range.tap("fire")
  wait(0.5)
  near("the score", run.score, 400)
end

checks["a friend's kill earns nothing"] = function(_, run)
  local rammer = range.dummy("rammer", 6, 10)
  range.spawn("wingman", 4, 0, 0)
  range.timeUntil(function() return not rammer.alive end)
  near("the score", run.score, 1000)
end

checks["a collision keeps momentum and energy"] = function()
  local heavy, light = range.spawn("rock", -10, 20), range.spawn("pebble", -4, 20)
  heavy.velocity = vec(5, 0, 0)
  wait(1.5)
  near("the heavy one's speed", heavy.velocity.x, 5 * (50 - 8) / 58, 0.1)
  near("the light one's speed", light.velocity.x, 5 * 2 * 50 / 58, 0.1)
end

checks["the fence bounces with no loss"] = function()
  local rock = range.spawn("rock", -55, 0)
  rock.velocity = vec(-6, 0, 2)
  wait(1.5)
  near("the change in its velocity", (rock.velocity - vec(6, 0, 2)):length(), 0, 0.01)
end

checks["asteroids hurt everyone, by their speed"] = function(player)
  local ships = {player, range.dummy("fighter", 10, 0), range.dummy("wingman", -10, 0)}
  for _, ship in ipairs(ships) do range.spawn("rock", ship.position.x, 6).velocity = vec(0, 0, -10) end
  wait(0.6)
  for index, health in ipairs{100, 30, 80} do near(ships[index].class, health - ships[index].health, 11, 0.2) end
end

checks["a boulder breaks into two rocks"] = function()
  local boulder = range.spawn("boulder", 0, 9)
  range.fireUntil(function() return not boulder.alive end)
  wait()
  local halves = world.query{class = "Asteroid"}
  assert(#halves == 2 and halves[1].mass == 50, "it has left " .. #halves)
end

checks["a rammer that dies of the blow still deals it"] = function(player)
  local rammer = range.dummy("rammer", 0, 2)
  rammer.health, rammer.drag, rammer.velocity = 1, 0, vec(0, 0, -10)
  wait(0.3)
  assert(not rammer.alive)
  near("the player's health", player.health, 87, 0.3)
end

checks["the difficulty scales harm, and the hull's colour follows"] = function(player, run)
  for difficulty, harm in ipairs{5.5, 10, 15} do
    run.difficulty, player.health = difficulty, 100
    range.spawn("turret_shot", 0, 3).data.blame = {source = world.find("well")}
    wait(0.4)
    near("the harm", 100 - player.health, harm)
  end
  for health, color in pairs{[90] = "#4cff94", [50] = "#ffd84c", [20] = "#ff4a5c"} do
    player.health = health
    wait(0.05)
    assert(ui.get("hullColor") == color and ui.get("hull") == health)
  end
end

local function shotsInASecond(run)
  local before = run.shots
  input.set(1, "fire", true)
  wait(1)
  input.set(1, "fire", false)
  wait(1)
  return run.shots - before
end

checks["capsules triple the fire, quicken it and repair"] = function(player, run)
  local function collect(prefab)
    range.spawn(prefab, 3, 0).velocity = vec(-4, 0, 0)
    wait(0.6)
    assert(range.count("Capsule") == 0)
  end
  near("shots", shotsInASecond(run), 5)
  collect("triple")
  near("shots with triple fire", shotsInASecond(run), 15)
  collect("rapid")
  near("shots with both", shotsInASecond(run), 30)
  assert(ui.get("triple") and ui.get("rapid"))
  player.health = 12
  collect("repair")
  near("its health", player.health, 100)
end

checks["anything else breaks a capsule"] = function(player)
  range.spawn("triple", 0, 8)
  range.tap("fire")
  range.spawn("triple", 10, 0)
  range.spawn("pebble", 14, 0).velocity = vec(-5, 0, 0)
  range.spawn("triple", -10, 0).velocity = vec(-4, 0, 0)
  range.dummy("wingman", -13, 0)
  wait(1)
  assert(range.count("Capsule") == 0 and player.barrels == 1)
end

checks["a capsule that drifts away is gone"] = function()
  range.spawn("rapid", -64, 0).velocity = vec(-5, 0, 0)
  range.timeUntil(function() return range.count("Capsule") == 0 end, 2)
end

checks["triple fire comes most often, and nothing useless comes"] = function(player)
  local counts = {triple = 0, rapid = 0, repair = 0}
  player.health = 50
  for _ = 1, 2000 do
    local kind = gifts.choose(player)
    counts[kind] = counts[kind] + 1
  end
  near("triples", counts.triple, 1000, 90)
  near("repairs", counts.repair, 500, 90)
  player.health, player.barrels = 100, 3
  for _ = 1, 20 do assert(gifts.choose(player) == "rapid") end
end

checks["a nest keeps its brood up, and cannot be milked"] = function()
  local nest = range.spawn("nest", 0, -45)
  nest.broodEvery, nest.broodPaid = 0.5, 3
  wait(5)
  near("its brood", range.count("Fighter"), 3)
  world.query{class = "Fighter"}[1]:destroy()
  wait(0.6)
  local worth = 0
  for _, fighter in ipairs(world.query{class = "Fighter"}) do worth = worth + fighter.points end
  near("its brood", range.count("Fighter"), 3)
  near("their worth", worth, 500)
end

checks["a dreadnought carries turrets, which shield it"] = function()
  local ship = range.spawn("dreadnought", 0, -30)
  wait(4)
  assert(ship:distanceTo(vec(0, 0, -30)) > 0.5, "it has not moved")
  for _, turret in ipairs(world.query{class = "Turret"}) do
    near("a turret's distance", turret:distanceTo(ship), 2.9, 0.05)
  end
  near("its turrets", range.count("Turret"), 4)
  for _, harm in ipairs{2, 10} do
    local before = ship.health
    world.spawn("wingman_shot", ship:toWorld(vec(0, 0, 6)), -ship.forward).data.blame = {source = world.find("well")}
    wait(0.2)
    near("the harm", before - ship.health, harm)
    for _, turret in ipairs(world.query{class = "Turret"}) do turret:destroy() end
  end
end

checks["a dead star pulls, and a current carries"] = function(player)
  player:teleport(vec(-40, 0, 32))
  wait(0.5)
  near("its speed toward the star", player.velocity.z, 2, 0.4)
  player:teleport(vec(50, 0, -40))
  player.velocity = vec(0, 0, 0)
  wait(0.5)
  near("its speed in the current", player.velocity.z, 3.3, 0.4)
end

checks["the high scores keep the best ten in order"] = function()
  for index = 1, 12 do scores.add{name = " Pilot " .. index .. " ", score = 100 * (index % 11)} end
  local all = scores.all()
  assert(#all == 10 and all[1].name == "Pilot 10" and all[10].name == "Pilot 1")
  assert(scores.rankOf(100) == nil and scores.rankOf(101) == 10 and scores.rankOf(1000) == 2)
  assert(scores.add{name = " ", score = 5000} == 1 and scores.all()[1].name == "Nameless")
end

return checks
