-- The brain decides when to strike. This says what a stroke does.

---@param self Entity
---@param name string The clip's event.
function onCue(self, name)
  local target = ai.target(self)
  if name == "strike" and target and self:distanceTo(target) < 2 then target:send("blow") end
end
