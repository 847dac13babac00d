-- Whoever stands in the ring of runes is shown the islet.

---@param _ Trigger
---@param visitor Entity
function onEnter(_, visitor)
  view.blend(world.find("islet_view"), 2, visitor.seat)
  view.inset("bottomRight", visitor)
end

---@param _ Trigger
---@param visitor Entity
function onLeave(_, visitor)
  view.blend(nil, 0.7, visitor.seat)
  view.inset("bottomRight", nil)
end
