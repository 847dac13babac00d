-- Keeps the HUD's values up to date.

local campaign = require("campaign")
local combat = require("combat")
local gifts = require("gifts")

local status = {LOW_HULL = 25}

---@param hull number
---@return string
local function colorOf(hull)
  return hull > 60 and "#4cff94" or hull > status.LOW_HULL and "#ffd84c" or "#ff4a5c"
end

local function showBoss()
  local boss = world.query{class = "Dreadnought", near = world.query{class = "Chaser"}[1].position}[1]
  ui.set("bossName", boss and boss.label)
  if not boss then return end
  ui.set("bossHealth", boss.health / (boss.data.fullHealth or boss.health))
  ui.set("bossShielded", combat.isShielded(boss))
end

---@param battle Battle
---@param ship? PlayerShip
function status.show(battle, ship)
  local run, hull = campaign.run(), ship and math.ceil(ship.health) or 0
  ui.set("score", run.score)
  ui.set("ships", run.ships)
  ui.set("onAutopilot", run.onAutopilot)
  ui.set("wave", battle.wave)
  ui.set("waves", battle.waves)
  ui.set("hostiles", battle.hostiles)
  ui.set("hull", hull)
  ui.set("hullColor", colorOf(hull))
  ui.set("triple", ship and gifts.has(ship, "triple"))
  ui.set("rapid", ship and gifts.has(ship, "rapid"))
  showBoss()
end

---@param above string
---@param title string
---@param below? string
function status.announce(above, title, below)
  ui.set("banner", {above = above, title = title, below = below or ""})
  ui.open("banner")
end

return status
