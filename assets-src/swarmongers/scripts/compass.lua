local space = require("space")

local MARGIN = 2
-- The cosine of the least angle between two pointers.
local APART = math.cos(math.rad(16))

---@alias Sighting {way: kiln.Vector, tint: table}

---@param sightings Sighting[]
---@param way kiln.Vector
---@return boolean
local function isNew(sightings, way)
  for _, sighting in ipairs(sightings) do
    if sighting.way:dot(way) > APART then return false end
  end
  return true
end

---Capsules first, then hostile ships, the nearest first.
---@param player PlayerShip
---@return Sighting[]
local function findUnseen(player)
  local camera, unseen = world.query{class = "Chaser"}[1], {}
  local middle, half = camera.position, camera.halfView
  for _, filter in ipairs{{class = "Capsule"}, {tag = "hostile", near = player.position}} do
    for _, other in ipairs(world.query(filter)) do
      local offset = other.position - middle
      local isSeen = math.abs(offset.x) < half.x + MARGIN and math.abs(offset.z) < half.z + MARGIN
      local way = (other.position - player.position):unit()
      if not isSeen and not other.parent and isNew(unseen, way) then
        unseen[#unseen + 1] = {way = way, tint = other.tint}
      end
    end
  end
  return unseen
end

---@param self Compass
---@param seconds number
function onUpdate(self, seconds)
  local player = space.player()
  local unseen = player and findUnseen(player) or {}
  if #unseen == 0 and self.data.isBlank then return end
  self.data.isBlank = #unseen == 0
  for index, pointer in ipairs(self:children()) do
    local other = unseen[index]
    if other then
      -- The player has yet to move in this step.
      local way = other.way
      local place = player.position + player.velocity * seconds + way * self.orbit
      if pointer.visible and pointer:distanceTo(place) < 1 then
        pointer.position, pointer.heading = place, way:heading()
      else
        pointer:teleport(place, way:heading())
      end
      pointer.tint = other.tint
    end
    pointer.visible = other ~= nil
  end
end
