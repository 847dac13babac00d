-- The command "check SUITE" runs each of the suite's checks on a cleared floor, and quits.

local runSuite = require("../suite_runner")
local stage = require("stage")

local SUITES = {hero = require("hero_checks"), horde = require("horde_checks"), bird = require("bird_checks"),
  orders = require("order_checks")}

function onStart()
  console.addCommand("check")
end

function onCommand(_, name, suite)
  if name ~= "check" then return end
  runSuite(SUITES[suite], function(check)
    stage.clear()
    check(world.player(1), world.player(1).data.bird)
  end)
end
