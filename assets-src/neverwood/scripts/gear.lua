local gear = {}

---Shows the children with one tag, and hides those with any other.
---@param figure Entity
---@param tag? string
function gear.dress(figure, tag)
  for _, child in ipairs(figure:children()) do
    if child.tags ~= "" and not child:isA("Character") then child.visible = tag ~= nil and child:hasTag(tag) end
  end
end

---The same for a fighter, who may ask in every step.
---@param self Character
---@param tag? string
function gear.show(self, tag)
  if self.data.gear ~= tag then gear.dress(self, tag) end
  self.data.gear = tag
end

---Sets a field of its look, and of all that it wears.
---@param self Character
---@param field "glow"|"tint"
---@param value number|kiln.Color
function gear.paint(self, field, value)
  self[field] = value
  for _, child in ipairs(self:children()) do
    if not child:isA("Character") then child[field] = value end
  end
end

return gear
