local chapter = require("chapter")

data = {}

local SWING_SECONDS = 0.3

---@param self Lever
---@param seconds number
function onUpdate(self, seconds)
  local state = self.data
  if self:timeLeft("swing") then
    self:turn(self.swing * seconds / SWING_SECONDS, self:toWorld(vec(1, 0, 0)) - self.position)
  end
  state.isReady = not state.isTurned and (not self.worksWhile or mail.read(self.worksWhile) ~= 0)
  local bird = state.isReady and world.player(1).data.bird
  if not bird or bird.health <= 0 or bird:distanceTo(self) > self.reach then return end
  if bird.seat == 0 and bird.data.order ~= "search" then return end
  state.isTurned, state.isReady = true, false
  self:startTimer("swing", SWING_SECONDS)
  mail.send(self.opens)
  sound.play("switch", {at = self.position})
  chapter.show("sparkle", self.position)
end
