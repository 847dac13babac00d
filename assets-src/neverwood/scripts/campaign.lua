-- Saving, and the way from one level to the next.

local chapter = require("chapter")

local campaign = {}

---The bot leaves the player's save alone.
---@return string
local function saveName()
  return game.data.bot and "bot" or "checkpoint"
end

function campaign.save()
  game.save(saveName())
end

function campaign.retry()
  if mail.read("saves") > 0 and game.hasSave(saveName()) then game.load(saveName()) else game.restart() end
end

---@return boolean
function campaign.isLastLevel()
  return chapter.rule("nextLevel") == ""
end

function campaign.goOn()
  game.goTo(chapter.rule("nextLevel"))
end

return campaign
