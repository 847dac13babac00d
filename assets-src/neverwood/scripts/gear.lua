local gear = {}

---Shows the children with one tag, and hides those with any other.
---@param self Character
---@param tag? string
function gear.show(self, tag)
  if self.data.gear == tag then return end
  self.data.gear = tag
  for _, child in ipairs(self:children()) do
    if child.tags ~= "" and not child:isA("Character") then child.visible = tag ~= nil and child:hasTag(tag) end
  end
end

return gear
