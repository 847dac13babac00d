-- The disc's own space, which has its top at y = 0 and the flag at its origin, and how it tilts.
local arena = require("arena")

local deck = {}

local ZERO, UP = vec(0, 0, 0), vec(0, 1, 0)
local AUDIBLE_DEGREES = 0.9

--- `tilt` points downhill, and its length is degrees.
---@return table
function deck.level()
  return {tilt = ZERO, rate = ZERO, goal = ZERO, x = vec(1, 0, 0), y = UP, z = vec(0, 0, 1)}
end

---@param point Vec Or a direction.
---@return Vec
function deck.fromWorld(point)
  local axes = arena.state().deck
  return vec(point:dot(axes.x), point:dot(axes.y), point:dot(axes.z))
end

---@param point Vec
---@return Vec
function deck.toWorld(point)
  local axes = arena.state().deck
  return axes.x * point.x + axes.y * point.y + axes.z * point.z
end

--- Turns it to lie flat on the disc.
---@param entity Entity
---@param heading number
function deck.align(entity, heading)
  local tilt = arena.state().deck.tilt
  entity.heading = heading
  if tilt:length() > 1e-4 then entity:turn(tilt:length(), UP:cross(tilt):unit()) end
end

--- Spawns what is fixed to the disc.
---@param prefab string
---@param place Vec
---@param heading number?
---@return Entity?
function deck.fix(prefab, place, heading)
  local entity = world.spawn(prefab, deck.toWorld(place))
  if not entity then return nil end
  deck.align(entity, heading or 0)
  entity:attach(arena.match().deck)
  return entity
end

---@param moment Vec The sum of each load's mass times its place.
---@param mass number
function deck.weigh(moment, mass)
  local match, state = arena.match(), arena.state()
  local wanted = moment:flat() / (state.radius * (match.stiffness + match.steadying * mass))
  local goal = wanted / math.max(wanted:length() / match.mostTilt, 1)
  local change = (goal - state.deck.goal):length()
  if change > match.leastTilt then state.deck.goal = goal end
  if change > AUDIBLE_DEGREES then arena.play("groan") end
end

---@param rate Vec Degrees a second, toward the side that is pushed down.
function deck.jolt(rate)
  local own = arena.state().deck
  own.rate = own.rate + rate
end

--- A critically damped spring. It stops dead at the end, since nothing can rest on what moves.
---@param seconds number
function deck.update(seconds)
  local match, own = arena.match(), arena.state().deck
  local offset = own.goal - own.tilt
  if offset:length() < 0.03 and own.rate:length() < 0.03 then
    own.rate = ZERO
    return
  end
  local lag = match.tiltLag
  own.rate = own.rate + (offset / (lag * lag) - own.rate * (2 / lag)) * seconds
  own.tilt = own.tilt + own.rate * seconds
  local entity = match.deck
  deck.align(entity, 0)
  own.x, own.y, own.z = entity:toWorld(vec(1, 0, 0)), entity:toWorld(UP), entity:toWorld(vec(0, 0, 1))
end

return deck
