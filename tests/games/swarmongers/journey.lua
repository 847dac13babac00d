-- Goes through a short campaign, and checks each turn of it. A failure is a script's error.

local range = require("range")
local results = require("../../../assets-src/swarmongers/scripts/results")

local near = range.near

local function isGrey(entity)
  return entity.tint.r == entity.tint.g and entity.tint.g == entity.tint.b
end

local function checkFreeze()
  range.timeUntil(function() return ui.isOpen("banner") end)
  local player, rock = range.player(), world.query{class = "Asteroid"}[1]
  local place = rock.position
  for _, entity in ipairs(world.query{class = "Drifter"}) do
    assert(isGrey(entity) == (entity ~= player), entity.class)
  end
  wait(2)
  assert(rock.position == place, "the rock moves in the freeze")
  near("the rest of the freeze", range.timeUntil(function() return not isGrey(rock) end), 0.4, 0.1)
  wait(0.2)
  assert(rock.position ~= place, "the rock stays frozen")
  assert(player.health == 100 and player.harmTaken == 0)
end

local function destroyHostiles()
  for _, ship in ipairs(world.query{tag = "hostile"}) do ship:destroy() end
end

local function checkCapsules()
  local seen, count = {}, 0
  for _ = 1, 300 do
    for _, capsule in ipairs(world.query{class = "Capsule"}) do
      count, seen[capsule] = count + (seen[capsule] and 0 or 1), true
    end
    wait()
  end
  near("the capsules", count, 2)
end

local function firstLevel()
  local run = game.data.run
  near("the ships", run.ships, 3)
  checkFreeze()
  checkCapsules()

  local player = range.player()
  player.health, player.barrels = 1, 3
  world.spawn("turret_shot", player.position + vec(0, 0, 2), 180).data.blame = {source = player}
  checkFreeze()
  assert(run.ships == 2 and range.player().barrels == 1)

  destroyHostiles()
  wait(0.5)
  assert(range.count("Warp") == 3 and range.count("Turret") == 0 and ui.get("wave") == 2)
  wait(1)
  near("the second wave", range.count("Turret"), 3)
  for _, turret in ipairs(world.query{class = "Turret"}) do assert(turret:distanceTo(range.player()) >= 9) end

  run.score, run.shots, run.hits, range.player().health = 0, 4, 1, 80
  destroyHostiles()
  range.timeUntil(function() return ui.isOpen("intermission") end)
  near("the score", run.score, 80 * 5 + 250 + 300)
  near("the ships", run.ships, 3)
  run.onAutopilot = true
end

local function lastLevel()
  assert(game.data.run.score == 950 and game.data.run.ships == 3)
  game.data.run.onAutopilot = false
  destroyHostiles()
  range.timeUntil(function() return ui.isOpen("ending") end)
  assert(ui.get("hasWon") and ui.get("rank") == 1)
  ui.set("pilotName", "Zoë {fire}")
  results.finish()
end

local function title()
  assert(ui.isOpen("intro") and ui.isOpen("scores") and ui.get("scores.1.isNew"))
  local rammer = world.query{class = "Rammer"}[1]
  range.timeUntil(function() return ui.isOpen("title") and not ui.isOpen("intro") end, 9)
  assert(not rammer.alive, "nobody fights in the intro")
  print(ui.get("scores.1.name"), ui.get("scores.1.score"), ui.get("scores.1.reached"))
  game.quit()
end

function onStart()
  wait()
  local stage = ({firstLevel, lastLevel, title})[world.setting("number")]
  stage()
end
