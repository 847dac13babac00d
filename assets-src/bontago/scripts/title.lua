-- The menu.
local arena = require("rules/arena")
local lineup = require("rules/lineup")

function onStart()
  local kept = profile.get("choices") or {}
  game.data.choices, game.data.lineup = {}, nil
  for name, default in pairs(lineup.DEFAULTS) do
    if kept[name] == nil then kept[name] = default end
    game.data.choices[name] = kept[name]
    ui.set(name, kept[name])
  end
  ui.set("strengths", {"Easy", "Medium", "Hard", "Mixed"})
  ui.set("personalities", {"Builder", "Raider", "Collector", "Climber", "Mixed"})
  local paces = {}
  for index, seconds in ipairs(arena.match().turnSeconds) do paces[index] = ("%d seconds"):format(seconds) end
  ui.set("paces", paces)
  ui.open("title")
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
