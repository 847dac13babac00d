-- The level's rules, from its settings.

local chapter = {}

local MEDIUM = 2
local known = {}

---@param name string
---@return any
function chapter.rule(name)
  if known[name] == nil then known[name] = world.setting(name) end
  return known[name]
end

---@return integer
function chapter.difficultyNumber()
  return game.data.difficulty or MEDIUM
end

---@return Difficulty
function chapter.difficulty()
  return chapter.rule("difficulties")[chapter.difficultyNumber()]
end

---@param name string # A part of the settings' effects.
---@param position kiln.Vector
---@param heading? number
function chapter.show(name, position, heading)
  effect.play(chapter.rule("effects")[name], position, heading)
end

---Whether a cut scene or the level's end has taken the heroes out of play.
---@return boolean
function chapter.isPaused()
  return mail.read("cutScenes") > 0 or mail.read("levelWon") > 0
end

return chapter
