-- What each of the brain's strategies asks of the search.
local arena = require("../rules/arena")

local strategies = {}

---@class Wish
---@field toward Vec Where to look first.
---@field score fun(spot: Spot): number? Higher is better, and nil rules the spot out.
---@field keepsFrom number? The least distance from the flag.
---@field tower Entity? A rival's block to try too.
---@field isHurled boolean? Then it need not stay where it lands.
---@field gift integer? A place in the pocket.

local FLAG = vec(0, 0, 0)

---@param circle Circle
---@return Vec
local function centreOf(circle)
  return vec(circle.x, 0, circle.z)
end

--- To make the area reach as far past a point as it can.
---@param goal Vec
---@param keepsFrom number?
---@return Wish
local function reachFor(goal, keepsFrom)
  return {toward = goal, keepsFrom = keepsFrom,
          score = function(spot) return spot.reach - (spot.centre - goal):flat():length() end}
end

---@param player Entity
---@return Wish
function strategies.advance(_, player)
  return reachFor(FLAG, arena.state().ring + ai.get(player, "berth"))
end

--- A tower further out, for when the ring has taken this one.
---@param seen Situation
---@return Wish
function strategies.entrench(seen)
  local match = arena.match()
  return reachFor(FLAG, math.min(math.max(seen.stronghold, arena.state().ring) + 1.2, match.mostRing + 0.5))
end

---@param seen Situation
---@return Wish?
function strategies.mend(seen)
  return seen.lost and reachFor(centreOf(seen.lost))
end

---@param seen Situation
---@return Wish?
function strategies.fetch(seen)
  return seen.gift and reachFor(seen.gift)
end

---@param seen Situation
---@return Wish?
function strategies.stalk(seen)
  return seen.tower and reachFor(centreOf(seen.tower))
end

--- Anywhere at all, when nothing else works.
---@return Wish
function strategies.spread()
  return reachFor(vec(0, 0, arena.state().radius / 2):turned(arena.between(0, 360)))
end

--- Weight on the high side.
---@return Wish
function strategies.balance()
  local uphill = -arena.state().deck.tilt:unit()
  return {toward = uphill * arena.state().radius, score = function(spot) return spot.centre:dot(uphill) end}
end

--- Its own block on a rival's tower takes over that height.
---@param seen Situation
---@return Wish?
function strategies.climb(seen)
  if not seen.tower then return nil end
  local wish = reachFor(FLAG)
  wish.tower = seen.tower.body
  return wish
end

--- A blow on the tower's edge, where it upsets the balance most.
---@param seen Situation
---@return Wish?
function strategies.topple(seen)
  local tower = seen.tower
  return tower and {toward = centreOf(tower), tower = tower.body, isHurled = true, score = function(spot)
    if spot.below ~= tower.body or spot.overhangs then return nil end
    return -spot.margin
  end}
end

--- A special block, near the tower and far from its own.
---@param seen Situation
---@param player Entity
---@return Wish?
function strategies.strike(seen, player)
  if not seen.weapon then return nil end
  local target, kind = centreOf(seen.tower), player.data.pocket[seen.weapon]
  local radius = arena.match().radii[kind]
  local function harm(spot, circle)
    local apart = spot.centre - centreOf(circle) - vec(0, kind == "anvil" and circle.top or spot.centre.y / 2, 0)
    return circle.top * math.max(1 - apart:length() / radius, 0)
  end
  return {toward = target, tower = seen.tower.body, gift = seen.weapon, isHurled = kind == "anvil",
          score = function(spot)
            local own = 0
            for _, circle in ipairs(player.data.circles) do own = math.max(own, harm(spot, circle)) end
            local worth = harm(spot, seen.tower) - own
            return worth > 0 and worth or nil
          end}
end

return strategies
