-- A level's waves and capsules, as its time goes by.

local gifts = require("gifts")
local space = require("space")
local squads = require("squads")

local waves = {}

-- Half of the widest usual view, with a capsule's width.
local OUT_OF_SIGHT = vec(30, 0, 17.5)

---@class Battle
---@field wave integer
---@field waves integer
---@field clock number It stands still in a freeze.
---@field waveBegan number
---@field capsules integer How many have set out.
---@field hostiles integer With those that are warping in.

---@return integer
local function countHostiles()
  return #world.query{tag = "hostile"} + #world.query{class = "Warp"}
end

---@param battle Battle
local function sendWave(battle)
  battle.wave, battle.waveBegan = battle.wave + 1, battle.clock
  for _, squad in ipairs(world.query{class = "Squad"}) do
    if squad.wave == battle.wave then squads.send(squad, world.setting("safeDistance"), battle.wave > 1) end
  end
  if battle.wave > 1 then sound.play("warp") end
  battle.hostiles = countHostiles()
end

---It starts just out of sight, and passes near the player.
---@param player PlayerShip
local function sendCapsule(player)
  local middle = world.query{class = "Chaser"}[1].position:flat()
  local way = space.along(space.between(-50, 50) + 180 * math.random(2))
  local start = middle + way / math.max(math.abs(way.x) / OUT_OF_SIGHT.x, math.abs(way.z) / OUT_OF_SIGHT.z)
  local capsule = world.spawn(gifts.choose(player), start, 180)
  if not capsule then return end
  local goal = space.inside(player.position + space.anyWay() * 6, 6)
  capsule.velocity = (goal - start):unit() * world.setting("capsuleSpeed")
  sound.play("capsule")
end

---@return Battle
function waves.begin()
  local battle = {wave = 0, waves = 1, clock = 0, capsules = 0}
  for _, squad in ipairs(world.query{class = "Squad"}) do battle.waves = math.max(battle.waves, squad.wave) end
  sendWave(battle)
  return battle
end

---@param battle Battle
---@param player PlayerShip
---@param seconds number
---@return boolean isWon
function waves.advance(battle, player, seconds)
  battle.clock, battle.hostiles = battle.clock + seconds, countHostiles()
  local times = world.setting("capsulesAt")
  if battle.capsules < 2 and battle.clock >= (battle.capsules == 0 and times.least or times.most) then
    battle.capsules = battle.capsules + 1
    sendCapsule(player)
  end
  if battle.wave == battle.waves then return battle.hostiles == 0 end
  if battle.hostiles <= world.setting("stragglers") or battle.clock - battle.waveBegan >= world.setting("patience") then
    sendWave(battle)
  end
  return false
end

return waves
