-- The companion in the second player's hands. The class Character steers him.

local flight = require("flight")
local moves = require("moves")
local skills = require("falcon_skills")
local space = require("space")

local controls = {}

local CALLED_FROM = 6

flight.steps.dive = function(self) return not input.isDown(self, "dive") end

---@param self Falcon
local function grabOrDrop(self)
  if skills.carried(self) then return skills.drop(self) end
  if skills.snatchArrow(self) then return end
  for _, class in ipairs{"PickUp", "Load"} do
    local thing = world.query{class = class, near = self.position, radius = skills.GRAB_REACH + 1}[1]
    if thing and not thing.parent then return skills.grab(self, thing) end
  end
end

---@param self Falcon
---@param hero Hero
---@param wish string
local function act(self, hero, wish)
  if wish == "talon" then
    flight.strike(self, space.enemiesOf(self, 4)[1])
  elseif wish == "chargedDive" and flight.isCharged(self) then
    skills.chargedDive(self)
  elseif wish == "grab" then
    grabOrDrop(self)
  elseif wish == "perch" and hero.health > 0 and self:distanceTo(hero) < CALLED_FROM then
    skills.perch(self, hero)
  end
end

---He glides along the sides of the level's air, beyond which the ground ends.
---@param self Falcon
local function stayInAir(self)
  self.data.air = self.data.air or world.query{class = "AirVolume"}[1]
  local air = self.data.air
  if not air then return end
  local least, most, at = air.position - air.size / 2, air.position + air.size / 2, self.position
  local inside = vec(math.max(least.x, math.min(at.x, most.x)), at.y, math.max(least.z, math.min(at.z, most.z)))
  if inside.x ~= at.x or inside.z ~= at.z then self.position = inside end
end

---@param self Falcon
---@param hero Hero
function controls.update(self, hero)
  local state = self.data
  if not self.parent then stayInAir(self) end
  for _, action in ipairs{"talon", "chargedDive", "grab", "perch"} do
    if input.wasPressed(self, action) then state.wish, state.wishedAt = action, world.time() end
  end
  if state.wish and world.time() - state.wishedAt > hero.bufferTime then state.wish = nil end
  if input.wasPressed(self, "screech") then skills.screech(self) end
  if self.parent then
    if state.wish or input.wasPressed(self, "dive") or hero.health <= 0 then skills.takeOff(self) end
    state.wish = nil
  elseif state.wish and (not state.move or moves.isDoing(self, "dive")) then
    local wish = state.wish
    state.wish = nil
    act(self, hero, wish)
  elseif not state.move and input.isDown(self, "dive") and not skills.carried(self) then
    flight.begin(self, "dive", {speed = self.diveSpeed})
    moves.play(self, "dive")
  end
end

return controls
