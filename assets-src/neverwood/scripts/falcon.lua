-- Aurexis, or Sul'talan at a player's side.

local chapter = require("chapter")
local combat = require("combat")
local controls = require("falcon_controls")
local flight = require("flight")
local orders = require("falcon_orders")
local skills = require("falcon_skills")

data = {order = "assist"}

local LOST_BEYOND = 60
local CEILING = 30
-- Under orders, he is noticed only while he attacks.
local SEEN_WHEN = {attack = 0.6, assist = 0, search = 0, rest = 0}
local SEEN_AS_PLAYER = 0.4

---@param self Falcon
local function rejoin(self)
  local hero = world.player(1)
  skills.drop(self)
  skills.perch(self, hero)
  skills.takeOff(self)
  chapter.show("sparkle", self.position)
end

---@param self Falcon
function onStart(self)
  combat.enlist(self, false)
  self:startTimer("think", self.thinkEvery, true)
end

---@param self Falcon
---@param seconds number
function onUpdate(self, seconds)
  flight.update(self, seconds, skills.speed(self))
  if self.health <= 0 or chapter.isPaused() then return end
  if self.seat > 0 then
    controls.update(self, world.player(1))
  elseif self.data.order == "assist" and not self.data.move then
    skills.snatchArrow(self)
  end
end

---@param self Falcon
local function think(self)
  local hero = world.player(1)
  self.visibility = self.seat > 0 and SEEN_AS_PLAYER or SEEN_WHEN[self.data.order]
  local isAstray = self.seat == 0 and self:distanceTo(hero) > LOST_BEYOND
  local hasLeftTheWorld = not physics.ray(self.position + vec(0, 1, 0), vec(0, -1, 0), 1000)
  if isAstray or hasLeftTheWorld then
    rejoin(self)
  elseif self.seat == 0 then
    orders.think(self, hero)
  elseif not physics.ray(self.position, vec(0, -1, 0), CEILING, {from = self}) then
    self:slide(vec(0, -3, 0), self.thinkEvery)
  end
end

---@param self Falcon
---@param name string
function onTimer(self, name)
  combat.onTimer(self, name)
  if name == "think" and self.health > 0 then
    think(self)
  elseif name == "return" then
    self.health = self.maxHealth
    rejoin(self)
  end
end

---@param self Falcon
---@param name string
function onMail(self, name)
  if name == "hurt" then
    skills.drop(self)
    flight.onHurt(self)
    if self.health > 0 or self:timeLeft("return") then return end
    combat.takePart(self, false)
    self:startTimer("return", self.returnsAfter)
  elseif name == "nextOrder" then
    self.data.order = orders.NEXT[self.data.order]
    sound.play("order", {at = world.player(1).position})
  elseif name == "lift" and not self.parent and self.health > 0 then
    skills.perch(self, world.player(1))
  end
end

---@param self Falcon
---@param normal kiln.Vector
function onTouch(self, _, _, normal)
  flight.onTouch(self, normal)
end

---@param self Falcon
function onFall(self)
  if self.health > 0 then rejoin(self) else self:teleport(world.player(1).position) end
end
