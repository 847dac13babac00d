-- The menu, and the camera that circles the show behind it.
local lineup = require("rules/lineup")

local DEGREES_A_SECOND = 3

function onStart()
  local kept = profile.get("choices") or {}
  game.data.choices, game.data.lineup = {}, nil
  for name, default in pairs(lineup.DEFAULTS) do
    if kept[name] == nil then kept[name] = default end
    game.data.choices[name] = kept[name]
    ui.set(name, kept[name])
  end
  ui.set("lobby", {levels = {{name = "match", label = "The disc"}}})
  ui.open("title")
end

---@param self Entity
---@param seconds number
function onUpdate(self, seconds)
  self:turn(DEGREES_A_SECOND * seconds)
end

---@param event table
function onUi(_, event)
  local choices = game.data.choices
  if choices[event.id] ~= nil then
    choices[event.id] = type(event.value) == "number" and math.floor(event.value + 0.5) or event.value
    profile.set("choices", choices)
  elseif event.id == "start" then
    game.setPlayers(choices.people)
    game.goTo("match")
  end
end
