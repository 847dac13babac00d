local stage = require("stage")

local near, STEP = stage.near, stage.STEP
local checks = {}

local function isDoing(hero, name)
  return hero.data.move ~= nil and hero.data.move.name == name
end

function checks.runsWalksAndJumps(hero)
  near("her health", hero.health, 100)
  input.steer(1, vec(1, 0, 0))
  wait(0.5)
  near("a run", hero.velocity:length(), 5, 0.01)
  input.set(1, "bow", true)
  wait(0.5)
  near("a walk", hero.velocity:length(), 3, 0.01)
  input.set(1, "bow", false)
  input.set(1, "firstPerson", true)
  wait(0.5)
  near("her speed in first person", hero.velocity:length(), 0)
  input.set(1, "firstPerson", false)
  stage.tap("jump")
  near("a jump", hero.velocity.y, 3.5, 0.3)
end

function checks.somersaultsOnceAndKicksOffWalls(hero)
  stage.tap("jump")
  wait(0.3)
  stage.tap("jump")
  assert(hero.velocity.y > 3)
  wait(0.3)
  stage.tap("jump")
  assert(hero.velocity.y < 1)
  hero:teleport(vec(-30, 0, 4), 0)
  wait(0.2)
  stage.tap("jump")
  wait(0.2)
  stage.tap("jump")
  assert(hero.velocity.z < -4 and hero.velocity.y > 3)
end

function checks.slashesThriceAndPauses()
  local dummy = stage.spawn("dummy", vec(0, 0, 1.5))
  local isDone = false
  startTask(function() while not isDone do stage.tap("slash") end end)
  local wounds, gaps = {}, {}
  for blow = 1, 4 do wounds[blow], gaps[blow] = stage.nextWound(dummy) end
  isDone = true
  near("a slash", wounds[1], 3)
  near("the second's delay", gaps[2], 0.25, STEP / 2)
  near("the third's delay", gaps[3], 0.25, STEP / 2)
  assert(gaps[4] > 0.5)
end

function checks.knocksBackByDamage()
  local dummy = stage.spawn("dummy", vec(0, 0, 2))
  stage.tap("thrust")
  near("a thrust", stage.nextWound(dummy), 5)
  wait(0.5)
  near("the knockback", dummy.position.z - 2, 1, 0.03)
end

function checks.reachesAndSweepsNoFurtherThanItShould(hero)
  local function strikes(button, gap, degrees)
    hero:teleport(vec(0, 0, 0), 0)
    local ahead = stage.spawn("dummy", vec(0, 0, 0.76))
    stage.tap(button)
    waitUntil(function() return isDoing(hero, "melee") end)
    ahead:teleport(vec(0, 0, 0.76))
    local other = world.spawn("dummy", vec(0, 0, gap + 0.75):turned(degrees))
    wait(1.5)
    local isHit = other.health < other.maxHealth
    stage.removeAll{class = "Orc"}
    return isHit
  end
  assert(strikes("slash", 0.95, 0) and not strikes("slash", 1.05, 0))
  assert(strikes("thrust", 1.45, 0) and not strikes("thrust", 1.55, 0))
  -- His own width adds 13 and 10 degrees.
  assert(strikes("slash", 0.95, 33) and not strikes("slash", 0.95, 39))
  assert(strikes("thrust", 1.45, 13) and not strikes("thrust", 1.45, 18))
end

function checks.isOpenAfterAMissedThrust(hero)
  stage.tap("thrust")
  waitUntil(function() return isDoing(hero, "melee") end)
  near("a thrust's time", stage.timeUntil(function() return isDoing(hero, "pause") end), 0.75, 1.5 * STEP)
  stage.tap("block")
  assert(not hero.data.guard)
  near("the opening", stage.timeUntil(function() return not isDoing(hero, "pause") end) + 2 * STEP, 0.5, STEP / 2)
end

function checks.drawsForMoreDamage()
  local dummy = stage.spawn("dummy", vec(3, 0, 12))
  for seconds, damage in pairs{[0.5] = 4.5, [1.25] = 6.75, [2] = 9, [3] = 9} do
    stage.shoot(seconds)
    near("an arrow", stage.nextWound(dummy), damage, 0.06)
  end
  assert(#dummy:children() >= 4 + 3, "arrows stay stuck")
end

function checks.shootsEveryThirdOfASecond()
  local dummy = stage.spawn("dummy", vec(0, 0, 6))
  dummy.mass = 1
  local isDone = false
  startTask(function() while not isDone do stage.tap("bow") end end)
  near("an undrawn arrow", stage.nextWound(dummy), 3, 0.11)
  local _, seconds = stage.nextWound(dummy)
  isDone = true
  near("the time between shots", seconds, 0.33, 2.5 * STEP)
end

function checks.shootsFurtherWhenCharged(hero)
  hero:teleport(vec(0, 0, -20), 0)
  local function hits(metres, seconds)
    local dummy = stage.spawn("dummy", vec(0, 0, metres - 20))
    stage.shoot(seconds)
    wait(2)
    local isHit = dummy.health < dummy.maxHealth
    dummy:destroy()
    return isHit
  end
  assert(hits(39.5, 0) and not hits(41.5, 0))
  assert(hits(47.5, 2) and not hits(49.5, 2))
end

function checks.changesWeaponInATenth(hero)
  stage.tap("slash")
  wait(1)
  input.set(1, "bow", true)
  waitUntil(function() return isDoing(hero, "change") end)
  near("the change", stage.timeUntil(function() return isDoing(hero, "draw") end), 0.1, STEP / 2)
end

local function meetChop(hero, before, answer)
  local orc = stage.spawn("hunting_woodcutter", vec(0, 0, 2.3))
  waitUntil(function() return isDoing(orc, "melee") and orc.data.move.clock > 0.625 - before end)
  answer()
  waitUntil(function() return not isDoing(orc, "melee") or orc.data.move.clock > 0.63 end)
  local from = hero.position
  wait(0.3)
  orc:destroy()
  return hero.maxHealth - hero.health, hero:distanceTo(from)
end

function checks.blocksInTime(hero)
  near("the damage", meetChop(hero, 0.2, function() stage.tap("block") end), 0)
end

function checks.blocksABlowFromBehind(hero)
  local function blockAndTurnAway()
    stage.tap("block")
    hero.heading = hero.heading + 180
  end
  near("the damage", meetChop(hero, 0.2, blockAndTurnAway), 0)
end

function checks.blocksTooEarly(hero)
  near("the damage", meetChop(hero, 0.55, function() stage.tap("block") end), 9)
end

function checks.rollsThroughABlow(hero)
  near("the damage", meetChop(hero, 0.1, function() input.set(1, "dodge", 0, 1) end), 0)
end

function checks.fliesTwiceAsFarAfterAMistimedRoll(hero)
  local distance = hero.rollDistance
  hero.rollDistance = 0
  local damage, knockback = meetChop(hero, 0.5, function() input.set(1, "dodge", 0, 1) end)
  hero.rollDistance = distance
  near("the damage", damage, 9)
  near("the knockback", knockback, 3.6, 0.5)
end

function checks.recoversInAQuarterSecond(hero)
  stage.spawn("hunting_lieutenant", vec(0, 0, 2))
  stage.nextWound(hero)
  near("her recovery", stage.timeUntil(function() return not hero.data.move end), 0.25, 1.5 * STEP)
end

function checks.isHealedByInju(hero)
  hero.health = 50
  stage.give("inju")
  near("her health", hero.health, 70)
end

function checks.shootsExplodingArrows()
  local dummy, bystander = stage.spawn("dummy", vec(0, 0, 10)), stage.spawn("dummy", vec(2, 0, 11))
  stage.give("exploding_arrow")
  stage.shoot(2)
  near("a direct hit", stage.nextWound(dummy), 4 + 2 + 9)
  near("the blast", bystander.maxHealth - bystander.health, 4)
end

function checks.freezesHalfTheTime(hero)
  local frozen = 0
  for _ = 1, 150 do
    local dummy = stage.spawn("dummy", vec(0, 0, 4))
    if hero.data.arrowsLeft == 0 then stage.give("freeze_arrow") end
    stage.shoot(0)
    stage.nextWound(dummy)
    wait(0.1)
    if dummy.pace < 1 then
      frozen = frozen + 1
      near("his speed", dummy.speed, 3.5 / 3)
      assert(dummy.tint.r < 0.5)
    end
    dummy:destroy()
  end
  near("the share frozen", frozen / 150, 0.5, 0.13)
end

function checks.turnsAWheel(hero)
  hero:teleport(vec(-20, 0, -18.5), 180)
  input.set(1, "slash", true)
  near("the turning", stage.timeUntil(function() return mail.read("wheel") == 1 end), 3, 0.1)
end

return checks
