-- The level wires the switch to its gate. This only lets the player see and hear it.

data = {isDown = false}

---@param self Switch
function onStart(self)
  ui.open("pointer", {on = self, offset = vec(0, 0.6, 0)})
end

---@param self Switch
function onEnter(self)
  if self.data.isDown then return end
  self.data.isDown = true
  ui.close("pointer", {on = self})
  self:play("press")
  sound.play("switch")
  wait(0.4)
  sound.play("gate")
  hud.show("top", "The gate opens", 3)
end
