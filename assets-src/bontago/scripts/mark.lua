-- Grows or shrinks to the radius in its mailbox, and goes once that is 0.

---@param self Entity
local function resize(self)
  stopTasks()
  local wanted = self:read("radius")
  repeat
    local size = self.drawSize
    local isNear = math.abs(2 * wanted - size.x) < 0.05
    local width = isNear and 2 * wanted or size.x + (2 * wanted - size.x) * self.growth
    if isNear and wanted == 0 then return self:destroy() end
    self.drawSize = vec(width, size.y, width)
    wait()
  until isNear
end

onLoad = resize

---@param self Entity
---@param name string
function onMail(self, name)
  if name == "radius" then resize(self) end
end
