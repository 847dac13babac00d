-- Texts on the HUD. Each is taken down only by whoever put it up.

local captions = {}

---@param name string
---@param text string
---@param isShown boolean
---@param seat? integer
function captions.show(name, text, isShown, seat)
  if text == "" then return end
  if isShown then
    ui.set(name, text, seat)
  elseif ui.get(name, seat) == text then
    ui.set(name, false, seat)
  end
end

return captions
