local captions = require("captions")

data = {turned = 0}

local PROMPT = "Hold {slash} to turn the wheel"
local DEGREES_A_SECOND = 150
local CREAK_SECONDS = 0.8

---@param self Wheel
---@param seconds number
local function turn(self, seconds)
  local state = self.data
  if state.turned % CREAK_SECONDS < seconds then sound.play("wheel", {at = self.position}) end
  state.turned = state.turned + seconds
  self:turn(DEGREES_A_SECOND * seconds, self.forward)
  if state.turned < self.seconds then return end
  state.isTurned = true
  mail.send(self.opens)
  sound.play("gate", {at = self.position})
  captions.show("prompt", PROMPT, false, 1)
end

---@param self Wheel
---@param seconds number
function onUpdate(self, seconds)
  local state = self.data
  if state.isTurned then return end
  local isNear = world.player(1):distanceTo(self) < self.reach
  if isNear ~= (state.isNear or false) then captions.show("prompt", PROMPT, isNear, 1) end
  state.isNear = isNear
  -- Once she has fallen, the second player must be able to go on.
  local bird = world.player(2)
  if bird and bird:distanceTo(self) < self.reach and bird.data.move and bird.data.move.attack then
    self:startTimer("spin", self.seconds / 3)
  end
  if state.isPushed or self:timeLeft("spin") then turn(self, seconds) end
  state.isPushed = false
end

---@param self Wheel
---@param name string
function onMail(self, name)
  if name == "turn" then self.data.isPushed = true end
end
