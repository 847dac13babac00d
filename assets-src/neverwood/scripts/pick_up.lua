local chapter = require("chapter")
local combat = require("combat")
local space = require("space")

data = {}

local SPIN = 120

---@param self PickUp
---@param hero Hero
local function give(self, hero)
  local state = hero.data
  if self.gives == "health" then
    hero.health = math.min(hero.health + self.amount, hero.maxHealth)
  elseif self.gives == "freeze" or self.gives == "exploding" then
    state.arrowsLeft = (state.arrow == self.gives and state.arrowsLeft or 0) + math.floor(self.amount)
    state.arrow = self.gives
  elseif state.bird then
    state.bird:startTimer(self.gives, self.amount)
  end
  state.boon = self.text
  hero:startTimer("boon", 4)
  hero:send("pickedUp")
  chapter.show(self.gives == "health" and "heal" or "sparkle", space.middle(hero))
  sound.play(self.gives == "health" and "heal" or "pickup", {at = hero.position})
  self:destroy()
end

---@param self PickUp
function onStart(self)
  self.data.look = self:children()[1]
  self.data.rise = self.data.look.position - self.position
end

---@param self PickUp
---@param seconds number
function onUpdate(self, seconds)
  self.data.look:turn(SPIN * seconds)
  local hero = world.player(1)
  if not combat.isStanding(hero) or (self.gives == "health" and hero.health >= hero.maxHealth) then return end
  -- The bird hands over what he brings.
  if hero:distanceTo(self) < self.reach + (self.data.isCarried and 2.5 or 0) then give(self, hero) end
end

---@param self PickUp
---@param name string
function onMail(self, name)
  local state = self.data
  if name ~= "grabbed" and name ~= "dropped" then return end
  state.isCarried = name == "grabbed"
  if name == "dropped" then self:teleport(space.groundBelow(self.position), 0) end
  state.look.position = self.position + (state.isCarried and vec(0, -0.2, 0) or state.rise)
end
