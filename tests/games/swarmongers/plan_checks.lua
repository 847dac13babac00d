local range = require("range")

local near = range.near
local checks = {}

local function planOf(ship)
  return select(2, ai.state(ship))
end

local function untilPlan(ship, plan)
  return range.plansUntil(ship, function(plans) return plans[plan] end)
end

checks["a ship sees only within its arc and range"] = function()
  local ahead, behind = range.spawn("fighter", 0, 15), range.spawn("fighter", 0, -15)
  local far = range.spawn("fighter", 25, 0, -90)
  wait(0.3)
  assert(ai.target(ahead) and not ai.target(behind) and not ai.target(far))
end

checks["a lurker idles until the player is near, and then rams"] = function(player)
  local lurker = range.spawn("lurker", 0, 12)
  wait(3)
  assert(planOf(lurker) == "idle" and lurker:distanceTo(vec(0, 0, 12)) < 0.01)
  player:teleport(vec(0, 0, 4))
  untilPlan(lurker, "ram")
  range.timeUntil(function() return player.health < 100 end, 4)
end

checks["a rammer explores, rams, and explores again once it has lost its target"] = function(player)
  local rammer = range.spawn("rammer", 0, -40)
  assert(untilPlan(rammer, "ram").explore)
  range.timeUntil(function() return player.health < 100 end)
  player:teleport(vec(-50, 0, -50))
  untilPlan(rammer, "explore")
end

checks["a stalker dodges a shot that a rammer takes"] = function()
  for prefab, harm in pairs{rammer = 10, stalker = 0} do
    local ship = range.spawn(prefab, 0, 20)
    local health = ship.health
    -- At its usual reflex, only some shots leave it time.
    ship.reflex = 0.02
    wait(0.4)
    local shot = world.spawn("player_shot", ship.position - vec(0.1, 0, 18), 0)
    shot.data.blame = {source = world.find("well")}
    local plans = range.plansUntil(ship, function() return not shot.alive end)
    near("the harm to the " .. prefab, health - ship.health, harm)
    assert(harm > 0 or plans.ramDodging and plans.dodge)
    ship:destroy()
  end
end

checks["a turret turns to its target and fires from where it stands"] = function(player)
  local turret = range.spawn("turret", 10, 0, 90)
  range.timeUntil(function() return player.health < 100 end)
  assert(planOf(turret) == "turret" and turret:distanceTo(vec(10, 0, 0)) < 0.01)
  near("its heading", turret.heading, -90, 2)
end

checks["a fighter assaults from a distance"] = function(player)
  local fighter, nearest = range.spawn("fighter", 0, 30), math.huge
  local plans = range.plansUntil(fighter, function()
    nearest = math.min(nearest, fighter:distanceTo(player))
    return player.health <= 79
  end)
  assert(plans.exploreDodging and plans.assault and nearest > 3)
end

checks["a wingman follows the player"] = function(player)
  local wingman = range.spawn("wingman", 0, -20)
  input.set(1, "thrust", 0.4)
  wait(7)
  assert(planOf(wingman) == "follow" and player.position.z > 30 and wingman:distanceTo(player) < 8)
end

---Throws a thing at an explorer, which must push the plan, come to no harm, and go back to exploring.
local function evades(plan, prefab, from, speed)
  local fighter = range.spawn("fighter", 0, -50, 0)
  fighter.sightRange, fighter.data.goal, fighter.data.goalUntil = 0, vec(0, 0, 50), world.time() + 60
  wait(2.5)
  local thing = world.spawn(prefab, fighter.position + from)
  thing.velocity = fighter.velocity - from:unit() * speed
  untilPlan(fighter, plan)
  local seconds = range.timeUntil(function() return planOf(fighter) ~= plan end)
  assert(seconds > 0.2 and seconds < 0.9, "the manoeuvre took " .. seconds)
  untilPlan(fighter, "exploreDodging")
  wait(2)
  near("its health", fighter.health, 30)
end

checks["an explorer arcs round a boulder"] = function() evades("arc", "boulder", vec(1, 0, 11), 6) end
checks["an explorer dodges a pebble"] = function() evades("dodge", "pebble", vec(0.3, 0, 9), 4) end
checks["an explorer presses on before what comes from behind"] = function()
  evades("pressOn", "pebble", vec(4, 0, -3), 2)
end

checks["the autopilot fetches a capsule, and does not shoot it"] = function(player, run)
  run.onAutopilot = true
  range.spawn("triple", 0, 10)
  range.dummy("turret", 0, 18)
  untilPlan(player, "collect")
  range.timeUntil(function() return player.barrels == 3 end, 5)
end

return checks
