-- Brings a Squad's members into the arena.

local fireworks = require("fireworks")
local space = require("space")

local squads = {}

local ROOM = 2.5
local TRIES = 30

---@type table<string, fun(squad: Squad, index: integer): kiln.Vector>
local FORMATIONS = {
  ring = function(squad, index) return space.along(360 * (index - 1) / squad.count) end,
  line = function(squad, index) return vec((2 * index - squad.count - 1) / math.max(squad.count - 1, 1), 0, 0) end,
  scatter = function() return space.anyWay() * math.sqrt(math.random()) end,
}

---The wanted place, or the first that a widening search finds clear.
---@param wanted kiln.Vector
---@param safeDistance number From the player.
---@return kiln.Vector
local function findRoom(wanted, safeDistance)
  local player, place = space.player(), wanted
  for try = 0, TRIES do
    place = space.inside(wanted + space.anyWay() * try, ROOM)
    local isSafe = not player or player:distanceTo(place) >= safeDistance
    local isBooked = #world.query{class = "Warp", near = place, radius = ROOM} > 0
    if isSafe and not isBooked and #physics.overlap(place, ROOM / 2) == 0 then break end
  end
  return place
end

---@param prefab string
---@param place kiln.Vector
---@param heading number
---@return Drifter?
function squads.spawn(prefab, place, heading)
  local drifter = world.spawn(prefab, place, heading)
  if drifter and drifter.startSpeed.most > 0 then
    drifter.velocity = space.anyWay() * space.between(drifter.startSpeed.least, drifter.startSpeed.most)
    drifter.spin = vec(0, space.between(-50, 50), 0)
  end
  return drifter
end

---For a Warp whose time is up.
---@param warp Warp
function squads.land(warp)
  local drifter = squads.spawn(warp.data.prefab, warp.position, warp.data.heading)
  if not drifter then return end
  fireworks.ring(warp.position, drifter.tint, 2.5 * space.radius(drifter))
  if drifter:isA("Ship") then drifter.data.squad = warp.data.squad end
end

---@param squad Squad
---@param safeDistance number
---@param warps boolean With a warning, and not at once.
function squads.send(squad, safeDistance, warps)
  for index = 1, squad.count do
    local place = findRoom(squad:toWorld(FORMATIONS[squad.formation](squad, index) * squad.spread), safeDistance)
    local heading = (-place):heading()
    local arrival = warps and world.spawn("warp", place) or squads.spawn(squad.ship, place, heading)
    if arrival then arrival.data.squad = squad end
    if arrival and warps then arrival.data.prefab, arrival.data.heading = squad.ship, heading end
  end
end

return squads
