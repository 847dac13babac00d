-- A computer player's turn: it grades the disc, its brain picks a strategy, it searches, and it works the controls.
local arena = require("../rules/arena")
local deck = require("../rules/deck")
local search = require("search")
local situation = require("situation")
local strategies = require("strategies")

local computer = {}

local STEP = 1 / 60

---@param seat integer
---@param action string
---@param value number?
local function tap(seat, action, value)
  input.set(seat, action, value or 1)
  wait()
  input.set(seat, action, 0)
  wait(0.05)
end

--- Brings the block into the right pose.
---@param player Entity
---@param spot Spot
---@param gift integer
local function pose(player, spot, gift)
  local own, seat = player.data, player.number
  while own.chosen ~= gift do tap(seat, "gift") end
  while own.tips ~= spot.tips do tap(seat, "tip") end
  local step = own.hand.turnStep
  local turns = math.floor(((spot.heading - own.heading + 90) % 180 - 90) / step + 0.5)
  for _ = 1, math.abs(turns) do tap(seat, "rise", turns > 0 and 1 or -1) end
end

--- No faster than a person's keys. The disc may tilt meanwhile.
---@param player Entity
---@param place Vec
local function moveTo(player, place)
  local cursor = player.data.hand
  local at, stride = cursor.position:flat(), cursor.speed * STEP
  repeat
    local way = deck.toWorld(place):flat() - at
    at = at + way / math.max(way:length() / stride, 1)
    input.set(player.number, "move", at.x / cursor.range, at.z / cursor.range)
    wait()
  until way:length() < stride
end

--- Whether the last turn did what it was meant to.
---@param own table
---@return boolean
local function hasWorked(own)
  local intent, block = own.intent, own.dropped
  if intent.victim then
    return not intent.victim.alive or deck.fromWorld(intent.victim.position).y < intent.height - 1
  end
  return block ~= nil and block.alive and (deck.fromWorld(block.position) - intent.centre):length() < 1
end

---@param player Entity
---@return Situation
local function think(player)
  local own = player.data
  if own.intent then ai.outcome(player, hasWorked(own)) end
  own.intent, own.dropped = nil, nil
  local seen = situation.of(player)
  for name, value in pairs(seen.facts) do ai.set(player, name, value) end
  return seen
end

--- A strategy that finds no spot has failed, and after enough of that the brain tries another.
---@param player Entity
---@param seen Situation
---@return Wish, Spot
local function plan(player, seen)
  while true do
    ai.signal(player, "turn")
    wait(2 * STEP)
    local wish = strategies[ai.strategy(player) or "spread"](seen, player)
    local spot = wish and search.find(player, wish)
    if spot then return wish, spot end
    ai.outcome(player, false)
  end
end

---@param player Entity
function computer.takeTurn(player)
  local own = player.data
  wait(STEP + ai.get(player, "musing") * arena.between(0.8, 1.3))
  while own.hasBlock do
    local wish, spot = plan(player, think(player))
    local victim = (wish.isHurled or wish.gift) and wish.tower.alive and wish.tower or nil
    local miss = vec(0, 0, ai.get(player, "wobble") * math.random()):turned(arena.between(0, 360))
    pose(player, spot, wish.gift or 0)
    moveTo(player, spot.centre + miss)
    wait(0.1)
    own.intent = {centre = spot.centre, victim = victim,
                  height = victim and victim.alive and deck.fromWorld(victim.position).y or 0}
    tap(player.number, wish.isHurled and "hurl" or "jump")
  end
end

return computer
