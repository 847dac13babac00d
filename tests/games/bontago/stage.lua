-- Puts things on the disc, and measures them. Places are on the deck. Seat 1's home is at z = 21, and seat 2's at -21.
local arena = require("../../../assets-src/bontago/scripts/rules/arena")
local areas = require("../../../assets-src/bontago/scripts/rules/areas")
local deck = require("../../../assets-src/bontago/scripts/rules/deck")

local stage = {match = arena.match, state = arena.state, player = arena.player}

---@param what string
---@param value number
---@param least number
---@param most number
function stage.expect(what, value, least, most)
  if value >= least and value <= most then return end
  error(("%s is %g, not %g to %g"):format(what, value, least, most), 2)
end

---@param prefab string
---@param place Vec
---@return Entity
function stage.put(prefab, place)
  local body = world.spawn(prefab, deck.toWorld(place))
  deck.align(body, 0)
  return body
end

--- Drops the blocks one on another, as a player would.
---@param seat integer
---@param foot Vec
---@param size Vec
---@param count integer
---@param shift Vec? Of each from the one below.
---@return Entity[]
function stage.tower(seat, foot, size, count, shift)
  local blocks = {}
  for storey = 1, count do
    local lift = vec(0, (storey - 0.5) * size.y + 0.12, 0)
    local block = stage.put("block", foot + lift + (shift or vec(0, 0, 0)) * (storey - 1))
    block.owner, block.scale, blocks[storey] = seat, size, block
    wait(0.4)
  end
  return blocks
end

--- Cubes from a home to 9 m from the flag.
---@param seat integer
---@return Entity[]
function stage.road(seat)
  local blocks = {}
  for index, z in ipairs({16, 12.5, 9}) do
    blocks[index] = stage.tower(seat, vec(0, 0, seat == 1 and z or -z), vec(2, 2, 2), 1)[1]
  end
  return blocks
end

---@param body Entity
---@return Vec
function stage.placeOf(body)
  return deck.fromWorld(body.position)
end

--- How far the disc itself leans toward +X, in degrees.
---@return number
function stage.lean()
  local disc = arena.match().deck
  return math.deg(math.asin(disc:toWorld(vec(0, 1, 0)).x))
end

--- A flat weight near the rim, which loads the disc as no single block could.
---@param x number
---@param mass number
function stage.ballast(x, mass)
  local slab = stage.put("block", vec(x, 0.5, 0))
  slab.owner, slab.scale, slab.leastMass, slab.density = 1, vec(2, 1, 2), mass, 0
end

---@param seat integer
---@param place Vec
---@return boolean
function stage.owns(seat, place)
  return areas.gap(arena.player(seat).data.circles, place) <= 0
end

--- Points there with the seat's controls, and presses the action.
---@param seat integer
---@param place Vec
---@param action string
function stage.press(seat, place, action)
  local range = arena.player(seat).data.hand.range
  input.drive(seat)
  input.set(seat, "move", place.x / range, place.z / range)
  input.set(seat, action, 1)
  wait(0.1)
  input.set(seat, action, 0)
  wait(0.1)
end

---@param turn integer
function stage.awaitTurn(turn)
  waitUntil(function() return arena.state().turn == turn end)
  wait(0.1)
end

return stage
