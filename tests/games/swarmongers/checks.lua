-- The command "check SUITE" runs each of the suite's checks in cleared space, and quits.

local range = require("range")

local SUITES = {rules = require("rule_checks"), plans = require("plan_checks")}

function onStart()
  console.addCommand("check")
end

function onCommand(_, name, suite)
  if name ~= "check" then return end
  local count, failures = 0, 0
  for title, check in pairs(SUITES[suite]) do
    local passed, problem = pcall(check, range.clear(), game.data.run)
    if not passed then print(title .. ": " .. problem) end
    count, failures = count + 1, failures + (passed and 0 or 1)
  end
  print(("%d checks, %d failed"):format(count, failures))
  game.quit()
end
