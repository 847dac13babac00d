-- The command "check SUITE" runs each of the suite's checks on a cleared floor, and quits.

local stage = require("stage")

local SUITES = {hero = require("hero_checks"), horde = require("horde_checks"), bird = require("bird_checks"),
  orders = require("order_checks")}

function onStart()
  console.addCommand("check")
end

function onCommand(_, name, suite)
  if name ~= "check" then return end
  local count, failures = 0, 0
  for title, check in pairs(SUITES[suite]) do
    stage.clear()
    local passed, problem = pcall(check, world.player(1), world.player(1).data.bird)
    if not passed then print(title .. ": " .. problem) end
    count, failures = count + 1, failures + (passed and 0 or 1)
  end
  print(("%d checks, %d failed"):format(count, failures))
  game.quit()
end
