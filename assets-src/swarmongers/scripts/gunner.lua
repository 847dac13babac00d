-- Where an AI ship aims, and whether it fires.

local space = require("space")

local gunner = {}

---@param ship Ship
---@return kiln.Vector? place Where its target is, or was last seen.
---@return kiln.Vector velocity
function gunner.target(ship)
  local prize = ship.data.prize
  if prize and prize.alive then return prize.position, (prize.parent or prize).velocity end
  local target, place, isSeen = ai.target(ship)
  return place, isSeen and target.alive and (target.parent or target).velocity or space.ZERO
end

---@param ship Ship
---@param speed number Of what it sends: a shot, or itself.
---@return kiln.Vector? # From the ship to where its target will be.
function gunner.aim(ship, speed)
  local place, velocity = gunner.target(ship)
  if not place then return end
  local way = place - ship.position
  return way + velocity * (ship.lead * way:length() / math.max(speed, 1))
end

---@param ship Ship
---@return boolean
local function endangersOwn(ship)
  local position, forward = ship.position, ship.forward
  local fan = math.rad(ship.fan) * (ship.barrels - 1) / 2
  -- Only the player's shots hurt friends.
  local filter = {tag = "spared", class = not ship:isA("PlayerShip") and "Capsule" or nil}
  for _, other in ipairs(world.query(filter)) do
    local way = other.position - position
    local ahead = way:dot(forward)
    local room = space.radius(other) + 0.5 + ahead * (fan + other.velocity:length() / ship.shotSpeed)
    if ahead > 0 and ahead < ship.firesWithin + 3 and math.abs(way:dot(space.rightOf(forward))) < room then
      return true
    end
  end
  return false
end

---@param ship Ship
---@return boolean
function gunner.fires(ship)
  local aim = ship.shot ~= "" and gunner.aim(ship, ship.shotSpeed)
  if not aim or aim:length() > ship.firesWithin or math.abs(space.bearing(ship, aim)) > ship.aimTolerance then
    return false
  end
  return ship.faction ~= "fleet" or not endangersOwn(ship)
end

return gunner
