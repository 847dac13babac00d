-- How far the disc could tilt before a tower falls, worked out from where its blocks lie.
local arena = require("../rules/arena")
local deck = require("../rules/deck")
local loads = require("../rules/loads")

local balance = {}

---@class Storey
---@field centre Vec On the deck.
---@field across Vec From there to the middle of a side.
---@field along Vec And of the next side.
---@field half number Of its height.
---@field mass number
---@field below Entity? The block that carries it.

local FIRM = 45
local LEAST_UPRIGHT = 0.995

--- Nil for what is no block, or does not lie flat.
---@param body Entity
---@return Storey?
local function measure(body)
  if not body.alive or not body:isA("Block") then return nil end
  local axes = loads.halfAxes(body)
  table.sort(axes, function(one, other) return math.abs(one:unit().y) < math.abs(other:unit().y) end)
  if math.abs(axes[3]:unit().y) < LEAST_UPRIGHT then return nil end
  local half = axes[3]:length()
  local hit = physics.ray(body.position, deck.toWorld(vec(0, -1, 0)), half + 0.3, {ignore = body})
  return {centre = deck.fromWorld(body.position), across = axes[1]:flat(), along = axes[2]:flat(), half = half,
          mass = body.mass, below = hit and hit.entity ~= arena.match().disc and hit.entity or nil}
end

--- Gives a function that measures each block once.
---@return fun(body: Entity): Storey?
function balance.surveyor()
  local known = {}
  return function(body)
    if known[body] == nil then known[body] = measure(body) or false end
    return known[body] or nil
  end
end

--- How far a point is inside its outline.
---@param storey Storey
---@param point Vec
---@return number
local function inset(storey, point)
  local offset = point - storey.centre
  local wide, deep = storey.across:length(), storey.along:length()
  return math.min(wide - math.abs(offset:dot(storey.across)) / wide, deep - math.abs(offset:dot(storey.along)) / deep)
end

--- The degrees of further tilt that `top` survives, and those below it as far down as `depth`. At each joint, the
--- centre of all above it must hang inside both outlines.
---@param top Storey
---@param survey fun(body: Entity): Storey?
---@param depth integer
---@param toCome number Metres of storeys that are still to go on top.
---@return number
function balance.margin(top, survey, depth, toCome)
  local down = deck.fromWorld(vec(0, -1, 0))
  local mass = top.mass * toCome / 3
  local moment = (top.centre + vec(0, top.half + toCome / 2, 0)) * mass
  local least, storey = FIRM, top
  for _ = 1, depth do
    local carrier = storey.below and survey(storey.below)
    if storey.below and not carrier then return -FIRM end
    mass, moment = mass + storey.mass, moment + storey.centre * storey.mass
    local centre = moment / mass
    local height = centre.y - (storey.centre.y - storey.half)
    local foot = centre + down * (height / -down.y)
    local room = math.min(inset(storey, foot), carrier and inset(carrier, foot) or math.huge)
    least = math.min(least, math.deg(math.atan(room, height)))
    if not carrier then break end
    storey = carrier
  end
  return least
end

return balance
