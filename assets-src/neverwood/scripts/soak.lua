-- Goes with kiln-play --random-input. Random keys would never leave the first glade, so this carries the heroes from
-- goal to goal, and it fails if anyone leaves the world.

local campaign = require("campaign")
local chance = require("chance")
local space = require("space")

data = {seconds = 0}

local MOVES_ON_AFTER = 45
-- The terrain is a shell, and a ray from just under it would miss it.
local PROBE_FROM = 3

---@param body Character
local function requireGroundBelow(body)
  local isOverGround = physics.ray(body.position + space.UP * PROBE_FROM, -space.UP, 200, {characters = false})
  if not isOverGround then error(("%s has left the world at %s"):format(body.id, tostring(body.position))) end
end

---@param hero Hero
local function moveOn(hero)
  local goal = chance.among(world.query{class = "Goal"})
  hero:teleport(space.groundBelow(goal.position))
  local bird = hero.data.bird
  if bird.seat > 0 and not bird.parent then bird:teleport(hero.position + space.UP * 2.5) end
end

---@param self Entity
function onStart(self)
  self:startTimer("second", 1, true)
end

---@param self Entity
function onTimer(self)
  local hero, state = world.player(1), self.data
  state.seconds = state.seconds + 1
  for _, body in ipairs(world.query{class = "Character"}) do requireGroundBelow(body) end
  if state.seconds % 60 == 0 then print(("minute %d: %d beaten"):format(state.seconds // 60, mail.read("kills"))) end
  if ui.isOpen("defeat") then
    print("lost, and rose again")
    return campaign.retry()
  end
  if hero.health <= 0 then return end
  if not game.data.soak.isMortal then hero.health = hero.maxHealth end
  if state.seconds % MOVES_ON_AFTER == 0 then moveOn(hero) end
end
