local campaign = require("campaign")
local combat = require("combat")
local fireworks = require("fireworks")
local gifts = require("gifts")
local space = require("space")

local GONE_BEYOND = 8

---@param self Capsule
function onUpdate(self)
  local outward = self.position - space.inside(self.position, 0)
  if outward:length() > GONE_BEYOND and outward:dot(self.velocity) > 0 then return self:destroy() end
  self.glow = 1.6 + math.sin(7 * world.time())
end

---@param self Capsule
---@param other? Entity
function onTouch(self, other)
  if not (other and other.alive and other:isA("PlayerShip")) then return combat.destroy(self, {}) end
  gifts.give(other, self.gives)
  campaign.score(self.worth)
  fireworks.note(self.position, self.label)
  fireworks.ring(other.position, self.tint, 5)
  sound.play("collect")
  self:destroy()
end
