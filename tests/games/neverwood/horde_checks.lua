local stage = require("stage")

local near, STEP = stage.near, stage.STEP
local checks = {}

local ORCS = {
  scout = {health = 40, walk = 2.5, run = 4, times = {[3] = 0.8}},
  woodcutter = {health = 75, walk = 1.75, run = 3.5, times = {[9] = 1.25}},
  lieutenant = {health = 125, walk = 2.25, run = 3.75, times = {[7] = 0.85}},
  karatok = {health = 500, walk = 2.5, run = 4.5, times = {[9] = 1.25, [12] = 1.1}},
}

local function isSwinging(orc)
  return orc.data.move ~= nil and orc.data.move.name == "melee"
end

for prefab, figures in pairs(ORCS) do
  checks[prefab] = function(hero)
    local orc = stage.spawn(prefab, vec(0, 0, 35))
    near("his health", orc.health, figures.health)
    near("his walk", orc.speed * orc.patrolSpeed, figures.walk)
    orc.alertness = "hunting"
    stage.timeUntil(function() return orc.position.z < 28 end)
    near("his run", orc.velocity:length(), figures.run, 0.05)
    local seen = {}
    for _ = 1, 8 do
      hero.health = hero.maxHealth
      orc:teleport(hero:toWorld(vec(0, 0, 1.5)), 180)
      stage.timeUntil(function() return isSwinging(orc) end)
      stage.removeAll{class = "Arrow"}
      local damage, windUp = stage.nextWound(hero)
      local time = windUp + stage.timeUntil(function() return not isSwinging(orc) end)
      near("his attack's time", time, assert(figures.times[damage], "he deals " .. damage), 2 * STEP)
      seen[damage] = true
      hero:teleport(vec(0, 0, 0), 0)
    end
    for damage in pairs(figures.times) do assert(seen[damage]) end
  end
end

function checks.scoutsShoot(hero)
  stage.spawn("hunting_scout", vec(0, 0, 12))
  near("an arrow", stage.nextWound(hero), 3)
  stage.removeAll{class = "Orc"}
  local carried = #hero:children()
  wait(2.1)
  near("the arrows that she has shaken off", carried - #hero:children(), 1)
end

function checks.difficultyScalesDamage(hero)
  game.data.difficulty = 4
  stage.spawn("hunting_woodcutter", vec(0, 0, 3))
  near("a chop", stage.nextWound(hero), 18)
end

local function woundsFrom(hero, prefab, count)
  local bird, wounds = stage.spawn(prefab, vec(0, 6, 15)), {}
  for _ = 1, count do
    wounds[stage.nextWound(hero, 40)] = true
    hero.health = hero.maxHealth
  end
  return wounds, bird
end

function checks.buzzardsSwoop(hero)
  local wounds, buzzard = woundsFrom(hero, "hunting_buzzard", 3)
  near("its health", buzzard.health, 40)
  for damage in pairs(wounds) do assert(damage == 3 or damage == 2) end
end

function checks.theRavenDives(hero)
  local wounds, raven = woundsFrom(hero, "sultalan", 10)
  near("its health", raven.health, 300)
  assert(wounds[10] and (wounds[4] or wounds[3]))
end

function checks.birdsAreHurtByTheGround()
  local buzzard = stage.spawn("buzzard", vec(0, 0.5, 5))
  buzzard:teleport(vec(0, 0.3, 1.3), 180)
  stage.tap("slash")
  stage.timeUntil(function() return buzzard.data.move and buzzard.data.move.name == "helpless" end, 1)
  near("its wounds", buzzard.maxHealth - buzzard.health, 3 + 3)
  stage.timeUntil(function() return buzzard.position.y > 1.5 end, 5)
end

function checks.aScoutShoutsThirtyTwoMetres()
  local inside, outside = stage.spawn("dummy", vec(31, 0, 8)), stage.spawn("dummy", vec(-33, 0, 8))
  stage.spawn("scout", vec(0, 0, 8))
  stage.timeUntil(function() return inside.data.isRoused end, 2)
  assert(not outside.data.isRoused)
end

function checks.theAttackedAlertFifteenMetres()
  local inside, outside = stage.spawn("dummy", vec(14, 0, 1.5)), stage.spawn("dummy", vec(-16, 0, 1.5))
  stage.spawn("dummy", vec(0, 0, 1.5))
  stage.tap("slash")
  stage.timeUntil(function() return inside.data.isRoused end, 1)
  assert(not outside.data.isRoused)
end

function checks.aBlockedFlurryStaysBlocked()
  local orc = stage.spawn("dummy", vec(0, 0, 1.5))
  orc.data.blockChance = 1
  orc.blockChance = 1
  stage.tap("slash")
  stage.timeUntil(function() return orc.data.guard == "block" end, 1)
  orc.blockChance, orc.data.blockChance = 0, 0
  for _ = 1, 12 do stage.tap("slash") end
  wait(0.3)
  near("his wounds", orc.maxHealth - orc.health, 0)
end

function checks.arrowsDoNotKeepABlockUp()
  local orc = stage.spawn("dummy", vec(0, 0, 6))
  orc.blockChance, orc.data.blockChance = 1, 1
  stage.tap("bow")
  stage.timeUntil(function() return orc.data.guard == "block" end, 1)
  orc.blockChance, orc.data.blockChance = 0, 0
  for _ = 1, 45 do stage.tap("bow") end
  assert(orc.health < orc.maxHealth)
end

function checks.onlySomeRetreat()
  for prefab, retreats in pairs{hunting_scout = true, hunting_woodcutter = true, hunting_lieutenant = false} do
    local orc, hasFled = stage.spawn(prefab, vec(0, 0, 20)), false
    orc.health = 1
    for _ = 1, 30 do
      wait(0.1)
      hasFled = hasFled or ai.state(orc) == "retreat"
    end
    assert(hasFled == retreats, prefab)
    orc:destroy()
  end
end

function checks.coverHidesHer(hero)
  hero:teleport(vec(30, 0, 0))
  wait(3)
  local scout = stage.spawn("scout", vec(30, 0, 7))
  wait(3)
  assert(not scout.data.isRoused)
  hero:teleport(vec(27, 0, 0))
  stage.timeUntil(function() return scout.data.isRoused end, 2)
end

function checks.killsDropOneTimeInTen(hero)
  local kills, drops = 600, 0
  for _ = 1, kills / 20 do
    for index = 1, 20 do
      local orc = world.spawn("dummy", vec(index * 2 - 20, 0, 20))
      wait()
      orc.health, orc.data.lastBlow = 0, {from = hero}
      orc:send("hurt")
    end
    wait(2.5)
    drops = drops + #world.query{class = "PickUp"}
    stage.removeAll{class = "PickUp"}
  end
  near("the share", drops / kills, 0.1, 0.04)
end

function checks.shaftsFollowTheDifficulty()
  local function countIn(seconds)
    local count = 0
    for _ = 1, seconds do
      wait(1)
      count = count + #world.query{class = "Orc"}
      stage.removeAll{class = "Orc"}
    end
    return count
  end
  mail.send("shafts")
  wait(0.5)
  for difficulty = 1, 4 do
    game.data.difficulty = difficulty
    near("the orcs in 12 s", countIn(12), 3 * difficulty)
  end
  mail.send("sealed1")
  near("the orcs with one sealed", countIn(12), 9)
  for _, shaft in ipairs(world.query{class = "Shaft"}) do shaft:destroy() end
end

return checks
