-- One game, from its first level to its end.

local campaign = {}

---@class Run
---@field score integer
---@field ships integer With the one that is flying.
---@field difficulty integer
---@field shots integer In this level, as are the hits.
---@field hits integer
---@field isTallied? boolean A screen shows the score, which the fight behind it must not change.
---@field onAutopilot? boolean
---@field wasHelped? boolean By the autopilot or the console, at any time.
---@field usesMouse? boolean
---@field reportsUntil? integer The last level of a run that prints its results.

---@param difficulty? integer
function campaign.begin(difficulty)
  game.data.run = {score = 0, ships = world.setting("ships"), difficulty = difficulty or 2, shots = 0, hits = 0}
end

---@return Run? # Nil on the title.
function campaign.run()
  return game.data.run
end

---@return Difficulty
function campaign.difficulty()
  return world.setting("difficulties")[game.data.run.difficulty]
end

---@param points integer
function campaign.score(points)
  local run = game.data.run
  if not run.isTallied then run.score = math.max(run.score + points, 0) end
end

---The chapter that starts with this level, if one does. New games can start there from now on.
---@return table?
function campaign.openChapter()
  for number, chapter in ipairs(world.setting("chapters")) do
    if chapter.firstLevel == world.setting("number") then
      profile.set("chapter", math.max(number, profile.get("chapter") or 1))
      return {number = number, name = chapter.name, story = chapter.story}
    end
  end
end

---@param number integer
function campaign.goTo(number)
  game.goTo(("level%02d"):format(number))
end

return campaign
