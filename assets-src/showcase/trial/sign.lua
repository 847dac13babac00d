---@param self Sign
function onEnter(self)
  hud.show("bottom", self.text, 6)
end
