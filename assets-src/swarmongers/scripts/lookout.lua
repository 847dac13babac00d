-- Foresees collisions, and tells the ship's brain.

local space = require("space")

local lookout = {}

local RANGE = 12
local SHOT_RANGE = 18
local BERTH = 0.6

---@param offset kiln.Vector To the other.
---@param closing kiln.Vector Its velocity, as the ship sees it.
---@param reach number The distance at which they touch.
---@return number? seconds
---@return kiln.Vector? escape
local function foresee(offset, closing, reach)
  local approach = -offset:dot(closing)
  if approach <= 0.01 then return end
  local speed = closing:length()
  local nearest = offset + closing * (approach / (speed * speed))
  local miss = nearest:length()
  if miss >= reach then return end
  local seconds = (approach / speed - math.sqrt(reach * reach - miss * miss)) / speed
  return seconds, miss > 0.1 and nearest / -miss or space.rightOf(closing) / speed
end

---Leaves the way out in ship.data.escape.
---@param ship Ship
---@param quarry? Entity What it means to hit.
function lookout.watch(ship, quarry)
  local position, velocity, reach = ship.position, ship.velocity, ship.data.radius + BERTH
  local soonest, threat, threatSize = ship.foresight, nil, 0
  local function consider(other, otherVelocity, size)
    local seconds, escape = foresee(other.position - position, otherVelocity - velocity, reach + size)
    if seconds and seconds < soonest then
      soonest, threat, threatSize, ship.data.escape = seconds, other, size, escape
    end
  end
  for _, other in ipairs(world.query{class = "Drifter", near = position, radius = RANGE}) do
    if other ~= ship and other ~= quarry then consider(other, other.velocity, space.radius(other)) end
  end
  if ship.dodgesShots then
    for _, shot in ipairs(world.query{class = "Shot", tag = ship.enemies, near = position, radius = SHOT_RANGE}) do
      consider(shot, shot.forward * shot.speed, 0)
    end
  end
  if not threat then return end
  ai.set(ship, "threatAngle", math.abs(space.bearing(ship, threat.position - position)))
  ai.set(ship, "threatSize", threatSize)
  ai.signal(ship, "threat")
end

return lookout
