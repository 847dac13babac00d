-- Shows the chosen hero, in the chosen outfit.

local choices = require("../choices")

data = {hero = false, figure = false}

---@param self HeroStand
local function refresh(self)
  local chosen = choices.get()
  local isEmpty = self.emptyAt and self.emptyAt.id == ui.get("at")
  local hero = not isEmpty and chosen.hero
  if hero ~= self.data.hero then
    if self.data.figure then self.data.figure:destroy() end
    self.data.hero = hero
    self.data.figure = hero and world.spawn("posed_" .. hero, self.position, self.heading)
  end
  for index, outfit in ipairs(self.outfits) do
    if outfit.name == chosen.outfit then
      ui.set("outfit", index)
      if hero == "tempest" then self.data.figure.texture = outfit.skin end
    end
  end
end

onStart = refresh
onMail = refresh

---@param self HeroStand
---@param event kiln.UiEvent
function onUi(self, event)
  if event.id ~= "outfit" then return end
  choices.set("outfit", self.outfits[event.value].name)
  refresh(self)
end
