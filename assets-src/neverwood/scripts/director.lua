-- Runs a level: sets the heroes up, follows the goals, and calls defeat and victory.

local campaign = require("campaign")
local chapter = require("chapter")
local choices = require("choices")
local drops = require("drops")
local goals = require("goals")
local space = require("space")
local status = require("status")

data = {}

local STEP = 1 / 60
local REVIEW_SECONDS = 0.1
local SAFE_RADIUS = 22
local STAYS_WITHIN = 12
local TRACKERS_START_AT = 24
local DROP_ROLLS = 200000
local BLACK = {r = 0, g = 0, b = 0}

---@param self Entity
local function gatherParty(self)
  local hero = world.player(1)
  if game.data.hero == "karatok" then
    local ranger = hero
    hero = world.spawn("karatok_hero", ranger.position, ranger.heading)
    ranger.seat, hero.seat = 0, 1
    ranger:destroy()
  end
  local bird = world.spawn(hero.bird, hero:toWorld(vec(1, 2.5, 0)), hero.heading)
  bird.seat = game.players() > 1 and 2 or 0
  hero.data.bird = bird
  self.data.cameras = world.query{tag = "view"}
end

local function showDifficulty()
  ui.set("difficulty", chapter.difficultyNumber())
end

---@param self Entity
function onStart(self)
  gatherParty(self)
  showDifficulty()
  console.addCommand("bot", "[LEVELS]: a bot plays on, and quits after so many levels")
  console.addCommand("difficulty", "1-4: from Easy to Ridiculously Hard")
  console.addCommand("drops", "shows what this level's drops come to")
  console.addCommand("soak", "[mortal]: carries random input all over the level, and watches for faults")
  if game.data.bot then world.spawn("bot", self.position) end
  self:startTimer("review", REVIEW_SECONDS, true)
  mail.send("wantsSave")
  view.fade(BLACK)
  view.fade(nil, 0.8)
end

---Whoever has lowered the difficulty after a defeat must not get the checkpoint's back.
function onLoad()
  if not campaign.isTrial() then game.data.difficulty = choices.get().difficulty end
  showDifficulty()
end

---@param self Entity
function onUpdate(self)
  status.workCameras(self.data.cameras)
end

---@param hero Hero
---@return boolean
local function isInDanger(hero)
  return space.first(space.enemiesOf(hero, SAFE_RADIUS), function(enemy) return enemy.data.isRoused end) ~= nil
end

---A save restores the heroes, so none can be hopeless.
---@param hero Hero
local function saveIfSafe(hero)
  if mail.read("wantsSave") == 0 or hero.mode ~= "ground" or chapter.isPaused() or isInDanger(hero) then return end
  local bird = hero.data.bird
  hero.health = hero.maxHealth
  if bird.health > 0 then bird.health = bird.maxHealth end
  if mail.read("saves") > 0 then
    sound.play("checkpoint")
    chapter.show("heal", space.middle(hero))
  end
  mail.send("wantsSave", 0)
  mail.add("saves")
  campaign.save()
end

---@param self Entity
---@param hero Hero
local function huntLoiterer(self, hero)
  local state = self.data
  if not state.camp or hero:distanceTo(state.camp) > STAYS_WITHIN or chapter.isPaused() or isInDanger(hero) then
    state.camp, state.campedAt = hero.position, world.time()
  end
  if world.time() - state.campedAt < chapter.rule("huntAfter") then return end
  local start = ai.ground(hero.position + vec(0, 0, TRACKERS_START_AT):turned(math.random() * 360))
  if not start or hero:distanceTo(start) < STAYS_WITHIN or not select(2, ai.route(start, hero.position)) then return end
  state.camp = nil
  sound.play("horn", {at = start})
  for prefab in chapter.rule("trackers"):gmatch("%S+") do world.spawn(prefab, start) end
end

---@param self Entity
---@param outcome "defeat"|"victory"
local function endLevel(self, outcome)
  mail.send(outcome == "victory" and "levelWon" or "levelLost")
  self:stopTimer("review")
  self:startTimer(outcome, 2)
  sound.stop("music", 1)
  sound.play(outcome)
  print(("%s: %s"):format(world.setting("title"), outcome))
  if outcome == "defeat" then return view.tint({r = 0.6, g = 0.35, b = 0.35}, 1.5) end
  ui.set("seconds", math.floor(world.time()))
  if campaign.isLastLevel() and not campaign.isTrial() then profile.set("won", true) end
end

---@param self Entity
local function review(self)
  local hero = world.player(1)
  local bird = hero.data.bird
  status.show(hero)
  if goals.update(self) then
    endLevel(self, "victory")
  elseif hero.health <= 0 and (bird.seat == 0 or bird.health <= 0) then
    endLevel(self, "defeat")
  elseif hero.health > 0 then
    saveIfSafe(hero)
    huntLoiterer(self, hero)
  end
end

---@param self Entity
---@param name string
function onTimer(self, name)
  if name == "review" then
    review(self)
  elseif name == "defeat" then
    ui.open("defeat")
  elseif name == "victory" then
    ui.open(campaign.isLastLevel() and "victory" or "level_done")
  elseif name == "hitStop" then
    game.setSpeed(1)
  end
end

---@param self Entity
---@param name string
function onMail(self, name)
  if name ~= "hitStop" or self:timeLeft("hitStop") then return end
  -- One step is drawn out by the length of the stop.
  game.setSpeed(STEP / (STEP + chapter.rule("hitStop")))
  self:startTimer("hitStop", STEP)
end

---@param event kiln.UiEvent
function onUi(_, event)
  -- In mid-fight, only the host may throw the progress of both away.
  local leads = not game.isNetworked() or event.seat == game.hostSeat()
  if event.id == "retry" and (leads or ui.isOpen("defeat")) then campaign.retry() end
  if event.id == "next" then campaign.goOn() end
  if event.id == "difficulty" and leads then choices.set("difficulty", math.tointeger(event.value)) end
  showDifficulty()
end

---@param self Entity
---@param name string
---@param word? number|string
function onCommand(self, name, word)
  if name == "difficulty" then
    game.data.difficulty = math.max(1, math.min(math.floor(tonumber(word) or 2), #chapter.rule("difficulties")))
    showDifficulty()
  elseif name == "drops" then
    print(drops.describe(DROP_ROLLS))
  elseif name == "bot" and not game.data.bot then
    game.data.bot = {levelsLeft = tonumber(word) or math.maxinteger}
    world.spawn("bot", self.position)
    mail.send("wantsSave")
  elseif name == "soak" and not game.data.soak then
    game.data.soak = {isMortal = word == "mortal"}
    world.spawn("soak", self.position)
    mail.send("wantsSave")
  end
end
