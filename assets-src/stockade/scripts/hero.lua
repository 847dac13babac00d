-- The player: hidden while she stands in a light, and sent back to the start by three blows.
data = { health = 3 }

function onStart()
  hud.show("bottom", "Slip past the guards. None sees you by the lantern. F3 shows what they think.", 8)
end

---@param self Entity
function onUpdate(self)
  self.visibility = ai.lightAt(self.position) and 0 or 1
  if self.mode == "ground" then
    self:play({ idle = 0, walk = 1.4, run = 4 })
    self:setBlend(self.velocity:length())
  else
    self:play(self.mode == "ladder" and "climb" or "fall")
  end
end

---@param self Entity
---@param name string
---@param _ number
---@param striker Entity
function onMail(self, name, _, striker)
  if name ~= "blow" then return end
  self.data.health = self.data.health - 1
  if self.data.health > 0 then return self:knockBack(striker.forward * 5 + vec(0, 2, 0)) end
  self.data.health = 3
  self:respawn()
  hud.show("centre", "Caught!", 2)
end
