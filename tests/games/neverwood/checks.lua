-- The command "check SUITE" runs each of the suite's checks on a cleared floor, and quits.

local choices = require("../../../assets-src/neverwood/scripts/choices")
local runSuite = require("../suite_runner")
local stage = require("stage")

local SUITES = {hero = require("hero_checks"), horde = require("horde_checks"), bird = require("bird_checks"),
  orders = require("order_checks")}

function onStart()
  console.addCommand("check")
  console.addCommand("relent")
end

local function retryOnEasy()
  game.data.difficulty = 3
  game.save("hard")
  wait(0.1)
  choices.set("difficulty", 1)
  game.load("hard")
end

function onLoad()
  wait(0.1)
  print(("difficulty %d, shown as %d"):format(game.data.difficulty, ui.get("difficulty")))
end

function onCommand(_, name, suite)
  if name == "relent" then return retryOnEasy() end
  if name ~= "check" then return end
  runSuite(SUITES[suite], function(check)
    stage.clear()
    check(world.player(1), world.player(1).data.bird)
  end)
end
