-- What the end of a level, or of the game, earns and shows.

local campaign = require("campaign")
local scores = require("scores")

local results = {}

---@param ship PlayerShip
---@param battle Battle
function results.payBonuses(ship, battle)
  local run, hull, friends = campaign.run(), math.ceil(ship.health), #world.query{class = "Friend"}
  local aim = run.hits / math.max(run.shots, 1)
  local aimPoints = math.floor(aim * world.setting("aimBonus"))
  local bonuses = {
    {name = "Hull", detail = hull, points = hull * world.setting("healthBonus")},
    {name = "Shots on target", detail = ("%.0f%%"):format(100 * aim), points = aimPoints},
    friends > 0 and {name = "Friends alive", detail = friends, points = friends * world.setting("friendBonus")} or nil,
  }
  for _, bonus in ipairs(bonuses) do campaign.score(bonus.points) end
  run.isTallied, run.ships = true, run.ships + world.setting("extraShips")
  ui.set("bonuses", bonuses)
  ui.set("extraShips", world.setting("extraShips"))
  ui.set("fightTime", battle.clock)
end

---@param hasWon boolean
function results.showEnding(hasWon)
  campaign.run().isTallied = true
  ui.set("hasWon", hasWon)
  ui.set("rank", scores.rankOf(campaign.run().score))
  ui.set("pilotName", profile.get("name") or "")
  ui.open("ending")
  sound.music(hasWon and "victory" or "defeat", 0.3)
end

---Enters the score under the name that was typed, and goes back to the title.
function results.finish()
  local run = campaign.run()
  game.data.newRank = scores.add{
    name = ui.get("pilotName"), score = run.score,
    reached = ui.get("hasWon") and "Won" or tostring(world.setting("number")),
    flownAs = campaign.difficulty().name .. (run.wasHelped and ", with help" or ""),
  }
  game.goTo("title")
end

---For the console's "report".
---@param outcome string
---@param battle Battle
---@param isLast boolean
function results.report(outcome, battle, isLast)
  local run, level = campaign.run(), world.setting("number")
  if not run.reportsUntil then return end
  print(("Level %d %s after %.0f s: %d ships, %d points"):format(level, outcome, battle.clock, run.ships, run.score))
  if isLast or level >= run.reportsUntil then game.quit() end
end

return results
