-- The command "check SUITE" runs each of the suite's checks in cleared space, and quits.

local range = require("range")
local runSuite = require("../suite_runner")

local SUITES = {rules = require("rule_checks"), plans = require("plan_checks")}

function onStart()
  console.addCommand("check")
end

function onCommand(_, name, suite)
  if name ~= "check" then return end
  runSuite(SUITES[suite], function(check) check(range.clear(), game.data.run) end)
end
