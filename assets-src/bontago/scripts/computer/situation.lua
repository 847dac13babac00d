-- What a computer player makes of the disc. It knows only what a person can see.
local arena = require("../rules/arena")
local areas = require("../rules/areas")
local deck = require("../rules/deck")

local situation = {}

---@class Situation
---@field tower Circle? The rival's tower that threatens most.
---@field gift Vec? The nearest.
---@field lost Circle? My cut-off circle that is nearest the flag.
---@field stronghold number How far out my outermost tower that reaches the flag stands, or 0.
---@field weapon integer? The place in my pocket of the gift that comes nearest to the tower.
---@field facts table<string, number> The brain's variables.

local FAR = 99
local FLAG = vec(0, 0, 0)
--- A special block must land this much nearer than its radius to do much.
local PUNCH = {bomb = 0.65, ice = 0.8, anvil = 0}

--- The outermost that reaches the flag, since the ring takes that last, or else the one that comes nearest.
---@param player Entity
---@return Circle, number distance
local function keyTower(player)
  local _, key = areas.gap(player.data.circles, FLAG)
  local farthest = 0
  for _, circle in ipairs(player.data.circles) do
    local distance = arena.length(circle.x, circle.z)
    if distance <= circle.radius and distance > farthest then key, farthest = circle, distance end
  end
  return key, farthest
end

---@param player Entity
---@param seen Situation
local function watchRivals(player, seen)
  local state, facts, least = arena.state(), seen.facts, math.huge
  for _, rival in ipairs(state.players) do
    if rival ~= player then
      local tower = keyTower(rival)
      local gap = areas.gap(player.data.circles, tower)
      facts.rivalGap = math.min(facts.rivalGap, rival.data.gap)
      -- Of rivals who are about as far on, the nearest matters most.
      local rank = math.max(rival.data.gap, 0) + 0.15 * gap
      if rank < least and tower.top > 0 then
        least, seen.tower, facts.towerGap, facts.towerHeight = rank, tower, gap, tower.top
      end
    end
  end
  facts.rivalHeld = state.holder ~= player.number and state.held or 0
end

---@param own table
---@param seen Situation
local function watchGifts(own, seen)
  local facts, match = seen.facts, arena.match()
  for _, gift in ipairs(#own.pocket < match.pocketSize and world.query({class = "Gift"}) or {}) do
    local place = deck.fromWorld(gift.position):flat()
    local gap = areas.gap(own.circles, place)
    if gap > 0 and gap < facts.giftGap then facts.giftGap, seen.gift = gap, place end
  end
  for index, kind in ipairs(seen.tower and own.pocket or {}) do
    local gap = facts.towerGap - PUNCH[kind] * match.radii[kind]
    if gap < facts.weaponGap then facts.weaponGap, seen.weapon = gap, index end
  end
end

---@param player Entity
---@return Situation
function situation.of(player)
  local own, state = player.data, arena.state()
  local _, stronghold = keyTower(player)
  local lostGap, lost = areas.gap(own.cutOff, FLAG)
  local seen = {stronghold = stronghold, lost = lost, facts = {
    ownGap = own.gap, rivalGap = FAR, towerGap = FAR, towerHeight = 0, giftGap = FAR, weaponGap = FAR,
    ringGap = stronghold > 0 and stronghold - state.ring or FAR, tilt = state.deck.tilt:length(),
    lostReach = math.max(own.gap - lostGap, 0)}}
  watchRivals(player, seen)
  watchGifts(own, seen)
  return seen
end

return situation
