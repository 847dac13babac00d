-- The game's own option, which the profile keeps.

local options = {}

function options.show()
  ui.set("shakes", not profile.get("steadyView"))
end

---@param event kiln.UiEvent
function options.hear(event)
  if event.id == "shakes" then profile.set("steadyView", not event.value) end
end

return options
