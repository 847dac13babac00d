-- The intro and the title, over a fight that the AI flies on both sides.

local campaign = require("campaign")
local options = require("options")
local scores = require("scores")
local space = require("space")
local squads = require("squads")

data = {clock = 0}

local SAFE_DISTANCE = 7
local REINFORCE_EVERY = 3
local CAPTION_GAP = 0.5
local CAMERA_LAG = 0.7

local function listChoices()
  local chapters, difficulties, all = {}, {}, scores.all()
  for number, chapter in ipairs(world.setting("chapters")) do
    if number <= (profile.get("chapter") or 1) then chapters[number] = chapter.name end
  end
  for number, difficulty in ipairs(world.setting("difficulties")) do difficulties[number] = difficulty.name end
  for rank, entry in ipairs(all) do entry.isNew = rank == game.data.newRank end
  ui.set("chapters", chapters)
  ui.set("firstChapter", 1)
  ui.set("difficulties", difficulties)
  ui.set("difficulty", profile.get("difficulty") or 2)
  ui.set("scores", all)
  options.show()
end

local function showTitle()
  game.data.hasSeenIntro = true
  ui.close("intro")
  ui.open("title")
end

---@param warps boolean
local function reinforce(warps)
  if not space.player() then world.spawn("starling", warps and space.anywhere(8) or space.ZERO, 90) end
  local isPresent = {}
  for _, drifter in ipairs(world.query{class = "Drifter"}) do isPresent[drifter.data.squad or drifter] = true end
  for _, squad in ipairs(world.query{class = "Squad"}) do
    local isRubble = squad:hasTag("once")
    if not isPresent[squad] and not (warps and isRubble) then squads.send(squad, SAFE_DISTANCE, warps) end
  end
end

---@param self Skirmish
function onStart(self)
  game.data.run = nil
  listChoices()
  reinforce(false)
  self:startTimer("reinforce", REINFORCE_EVERY, true)
  if game.data.hasSeenIntro then showTitle() else ui.open("intro") end
  if game.data.newRank then ui.open("scores") end
  game.data.newRank = nil
end

function onTimer()
  reinforce(true)
end

---@param self Skirmish
---@return number # How much of the intro is over, from 0 to 1.
local function tell(self)
  local captions, clock = self.captions, self.data.clock
  local caption = captions[math.floor(clock / self.captionSeconds) + 1]
  if not caption then showTitle() end
  if caption then ui.set("caption", caption) end
  ui.set("showsCaption", clock % self.captionSeconds < self.captionSeconds - CAPTION_GAP)
  return clock / (#captions * self.captionSeconds)
end

---@param self Skirmish
---@param seconds number
function onUpdate(self, seconds)
  self.data.clock = self.data.clock + seconds
  local share, hero = game.data.hasSeenIntro and 1 or tell(self), space.player()
  local middle = hero and hero.position * (1 - 0.8 * share * share) or self.camera.position:flat()
  self.camera.position = self.camera.position:mix(middle + vec(0, self.heights(share), 0), seconds / CAMERA_LAG)
end

---@param event kiln.UiEvent
function onUi(_, event)
  options.hear(event)
  if event.screen == "intro" then showTitle() end
  if event.id == "back" and event.screen == "title" then ui.open("quit") end
  if event.id == "back" and event.screen == "quit" then ui.close("quit") end
  if event.id ~= "play" then return end
  profile.set("difficulty", ui.get("difficulty"))
  campaign.begin(ui.get("difficulty"))
  campaign.goTo(world.setting("chapters")[ui.get("firstChapter")].firstLevel)
end
