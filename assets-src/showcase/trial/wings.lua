-- It lets a player fly for as long as she is inside.

---@param _ Trigger
---@param visitor Character
function onEnter(_, visitor)
  visitor.flies = true
end

---@param _ Trigger
---@param visitor Character?
function onLeave(_, visitor)
  if visitor and visitor.alive then visitor.flies = false end
end
