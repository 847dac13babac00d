-- Flies a ship as its brain's state asks, through the same four actions that a player has.

local combat = require("combat")
local gunner = require("gunner")
local helm = require("helm")
local lookout = require("lookout")
local space = require("space")

local pilot = {}

-- Per second: how briskly it makes up a difference in velocity.
local BRISKNESS = 4
local FENCE_BERTH = 3.5
local GOAL_SECONDS = 4
local CAPSULE_RANGE = 20
local TOO_CLOSE = 6

---@param ship Ship
---@return number
local function topSpeed(ship)
  return ship.thrust * 5 / 6
end

---Its nose allows for its drift.
---@param ship Ship
---@param velocity kiln.Vector
---@return kiln.Vector facing
---@return kiln.Vector velocity
local function fly(ship, velocity)
  return velocity * 1.6 - ship.velocity * 0.6, velocity
end

---@param ship Ship
---@param way kiln.Vector
local function rush(ship, way)
  return fly(ship, way:unit() * topSpeed(ship))
end

---@param ship Ship
---@return kiln.Vector
local function chooseGoal(ship)
  local margin = ship.data.radius + 3
  if math.random() < ship.hunger then
    for _, other in ipairs(world.query{class = "Ship", near = ship.position}) do
      if other.faction == ship.enemies then return space.inside(other.position + space.anyWay() * 4, margin) end
    end
  end
  return space.anywhere(margin)
end

---@param ship Ship
---@return Capsule?
local function findCapsule(ship)
  local capsule = world.query{class = "Capsule", near = ship.position, radius = CAPSULE_RANGE}[1]
  return capsule and capsule:distanceTo(space.inside(capsule.position, 0)) < 1 and capsule or nil
end

---What is better to shoot than its target: a turret than the hull that it shields, and a nest than its mites.
---@param ship Ship
---@return Ship?
local function findPrize(ship)
  local target = ai.target(ship)
  if not (target and target.alive) then return end
  local class = combat.isShielded(target) and "Turret"
    or target:isA("Rammer") and ship:distanceTo(target) > TOO_CLOSE and "Nest"
  return class and world.query{class = class, near = ship.position}[1] or nil
end

---@param ship Ship
---@return kiln.Vector
local function aimOrAhead(ship)
  return gunner.aim(ship, ship.shotSpeed) or ship.forward
end

---Each gives the way to face, and the velocity to reach. With none it coasts.
---@type table<string, fun(ship: Ship): kiln.Vector, kiln.Vector?>
local STATES = {}

function STATES.idle(ship)
  return ship.forward:turned(2)
end

function STATES.scan(ship)
  return ship.forward:turned(4 * ship.data.side)
end

STATES.track = aimOrAhead

function STATES.explore(ship)
  local data = ship.data
  if not data.goal or world.time() > data.goalUntil or ship:distanceTo(data.goal) < data.radius + 3 then
    data.goal, data.goalUntil = chooseGoal(ship), world.time() + GOAL_SECONDS * (2 - ship.hunger)
  end
  return fly(ship, (data.goal - ship.position):unit() * (0.75 * topSpeed(ship)))
end

function STATES.follow(ship)
  local leader = space.player()
  if not leader then return STATES.explore(ship) end
  local post = space.inside(leader:toWorld(ship.data.post), 2)
  local velocity = leader.velocity + (post - ship.position) * 1.2
  if velocity:length() < 4 then return leader.forward, velocity end
  return fly(ship, velocity)
end

function STATES.ram(ship)
  return rush(ship, gunner.aim(ship, topSpeed(ship)) or ship.forward)
end

function STATES.close(ship)
  local aim = aimOrAhead(ship)
  return aim, aim:unit() * topSpeed(ship)
end

function STATES.circle(ship)
  local aim = aimOrAhead(ship)
  local toward, position = aim:unit(), ship.position
  local round = space.rightOf(toward) * ship.data.side
  local inward = space.inside(position, FENCE_BERTH) - position
  if inward:dot(round) < -1 then ship.data.side = -ship.data.side end
  return aim, round * (0.6 * ship.sideThrust) + toward * (1.5 * (aim:length() - ship.standOff)) + inward * 3
end

function STATES.breakOff(ship)
  local position = ship.position
  local away = aimOrAhead(ship):unit():turned(100 * ship.data.side)
  return rush(ship, space.inside(position + away * 8, FENCE_BERTH) - position)
end

function STATES.collect(ship)
  local capsule = findCapsule(ship)
  if not capsule then return ship.forward end
  local velocity = capsule.velocity + (capsule.position - ship.position):unit() * 10
  local aim = gunner.aim(ship, ship.shotSpeed)
  if aim and aim:length() < ship.standOff then return aim, velocity end
  return fly(ship, velocity)
end

function STATES.dodge(ship)
  return aimOrAhead(ship), ship.velocity + ship.data.escape * 10
end

function STATES.arc(ship)
  return rush(ship, ship.data.escape + ship.velocity:unit() * 0.5)
end

function STATES.pressOn(ship)
  return ship.forward, (ship.forward + ship.data.escape * 0.5) * topSpeed(ship)
end

---@param ship Ship
function pilot.prepare(ship)
  local side = math.random(2) * 2 - 3
  ship.data.side, ship.data.post = side, vec(side * space.between(2.5, 5), 0, space.between(-4, -1.5))
  ship.data.escape = space.ZERO
end

---@param ship Ship
function pilot.decide(ship)
  local state = ai.state(ship)
  local quarry = state == "ram" and ai.target(ship) or nil
  if ship:isA("PlayerShip") then
    quarry, ship.data.prize = findCapsule(ship), findPrize(ship)
    ai.set(ship, "seesCapsule", quarry ~= nil)
  end
  if ship.foresight > 0 then lookout.watch(ship, quarry) end
  local facing, velocity = STATES[state](ship)
  local push, forward = velocity and (velocity - ship.velocity) * BRISKNESS or space.ZERO, ship.forward
  input.set(ship, "turn", helm.turnToward(ship, facing))
  input.set(ship, "thrust", space.clamp(push:dot(forward) / math.max(ship.thrust, 1), 1))
  input.set(ship, "sideThrust", space.clamp(push:dot(space.rightOf(forward)) / math.max(ship.sideThrust, 1), 1))
  input.set(ship, "fire", gunner.fires(ship))
end

return pilot
