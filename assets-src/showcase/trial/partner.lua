---@param self Character
---@param blade HitShape
function onStruck(self, blade)
  self:knockBack(blade.parent.forward * 6 + vec(0, 5, 0), 0.8)
end

---@param self Character
---@param mode kiln.Mode
function onMode(self, mode)
  self:play(mode == "air" and "fall" or "idle")
end
