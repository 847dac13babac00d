-- Saving, and the way from one level to the next.

local chapter = require("chapter")

local campaign = {}

---The bot and the soak test leave the player's save and secrets alone.
---@return boolean
function campaign.isTrial()
  return game.data.bot ~= nil or game.data.soak ~= nil
end

---@return string
local function saveName()
  return campaign.isTrial() and "trial" or "checkpoint"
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
