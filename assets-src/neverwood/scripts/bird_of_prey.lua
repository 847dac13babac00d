-- A buzzard, or the boss's raven. brains/bird_of_prey.xml circles and lines it up.

local chance = require("chance")
local combat = require("combat")
local flight = require("flight")
local foe = require("foe")
local space = require("space")

data = {}

local DEFENDS_WITHIN = 1.2

onStart = foe.start
onCalled = foe.rouse
onFall = foe.lose

---@param self Buzzard
function onState(self)
  local state, victim = ai.state(self), ai.target(self)
  if state == "patrol" then self.data.isRoused = false end
  if state == "approach" and foe.rouse(self) then sound.play(self.cry, {at = self}) end
  if state == "lineUp" then self.data.mayDive = true end
  -- It comes back through "attack" after each move.
  if state ~= "attack" or not self.data.mayDive then return end
  self.data.mayDive = false
  if not combat.isStanding(victim) or not foe.mayAttack(self, victim, "swoop") then return end
  sound.play(self.cry, {at = self})
  foe.warn(self)
  if flight.isCharged(self) and chance.of(0.5) then flight.chargedDive(self, victim) else flight.swoop(self, victim) end
end

---@param self Buzzard
---@param seconds number
function onUpdate(self, seconds)
  flight.update(self, seconds, self.cruiseSpeed)
end

---@param self Buzzard
---@param name string
function onMail(self, name)
  foe.onMail(self, name)
  if name == "hurt" then flight.onHurt(self) end
end

---@param self Buzzard
---@param name string
function onTimer(self, name)
  foe.onTimer(self, name)
  if name ~= "second" or self.data.move or not self.data.isRoused then return end
  local nearest = space.enemiesOf(self, 3)[1]
  if nearest and space.gap(self, nearest) < DEFENDS_WITHIN then flight.strike(self, nearest) end
end

---@param self Buzzard
---@param normal kiln.Vector
function onTouch(self, _, _, normal)
  flight.onTouch(self, normal)
end
