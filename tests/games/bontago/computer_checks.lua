-- What computer players make of a scene. Seat 2's home is at z = -21.
local stage = require("stage")

local checks = {}
local CUBE = vec(2, 2, 2)

--- Hands seat 2 to the computer, and gives the strategy of its first drop.
---@param tables string
---@return string
local function strategyOf(tables)
  local player = stage.player(2)
  player.tables, player.isPerson = tables, false
  waitUntil(function() return player.data.drops > 0 or world.time() > 30 end)
  stage.expect("its drops", player.data.drops, 1, 1)
  return ai.strategy(player)
end

local function layGift()
  stage.put("gift", vec(13, 0, -14))
  wait(6)
end

for tables, wanted in pairs({["hard collector"] = "fetch", ["hard builder"] = "advance"}) do
  checks[("with a gift far off, a %s chooses to %s"):format(tables, wanted)] = function()
    layGift()
    local chosen = strategyOf(tables)
    assert(chosen == wanted, "it chose to " .. chosen)
  end
end

for tables, wanted in pairs({["hard raider"] = "topple", ["hard climber"] = "climb", ["hard builder"] = "advance"}) do
  checks[("with a rival's tower in its area, a %s chooses to %s"):format(tables, wanted)] = function()
    stage.player(1).data.home = vec(7, 0, -19)
    stage.tower(1, vec(2, 0, -19), CUBE, 5)
    wait(1)
    local chosen = strategyOf(tables)
    assert(chosen == wanted, "it chose to " .. chosen)
  end
end

checks["a strategy that fails twice is dropped"] = function()
  layGift()
  local player, chosen = stage.player(2), {}
  player.tables, player.isPerson = "hard collector", false
  for drop = 1, 3 do
    waitUntil(function() return player.data.drops == drop end)
    chosen[drop] = ai.strategy(player)
    player.data.dropped:destroy()
  end
  assert(table.concat(chosen, " ") == "fetch fetch advance", "it chose to " .. table.concat(chosen, ", "))
end

return checks
