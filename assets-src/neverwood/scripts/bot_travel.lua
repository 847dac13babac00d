-- Walks the bot's hero over the navmesh.

local space = require("space")

local travel = {}

local REPLAN_SECONDS = 1
local CORNER_REACH = 0.6

---@param route table # Its memory.
---@param hero Hero
---@param goal kiln.Vector
local function plan(route, hero, goal)
  local isFresh = route.goal and (route.goal - goal):length() < 1.5 and world.time() - route.plannedAt < REPLAN_SECONDS
  if route.goal and (isFresh or hero.mode ~= "ground") then return end
  route.corners, route.isWhole = ai.route(hero.position, goal)
  route.goal, route.plannedAt, route.next = goal, world.time(), 2
end

---Which way to push, and whether to jump.
---@param route table
---@param hero Hero
---@param goal kiln.Vector
---@return kiln.Vector
---@return boolean
function travel.toward(route, hero, goal)
  plan(route, hero, goal)
  local corner = route.corners[route.next]
  while corner and (corner - hero.position):flat():length() < CORNER_REACH and corner.y < hero.position.y + 1.2 do
    route.next = route.next + 1
    corner = route.corners[route.next]
  end
  local way = ((corner or goal) - hero.position):flat():unit()
  if not route.anchor or hero:distanceTo(route.anchor) > 0.8 or world.time() - route.askedAt > 0.5 then
    route.anchor, route.anchoredAt = hero.position, world.time()
  end
  route.askedAt = world.time()
  local heldUp = world.time() - route.anchoredAt
  if heldUp < 0.6 then return way, false end
  -- Something that the navmesh does not know of is in the way: over it, or round one side and then the other.
  return way:cross(space.UP) * (heldUp // 1.5 % 2 == 0 and 1 or -1) + way * 0.3, heldUp > 1
end

return travel
