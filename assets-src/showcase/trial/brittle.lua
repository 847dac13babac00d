---@param self Body
function onStruck(self)
  self:destroy()
end
