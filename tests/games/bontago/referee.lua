-- The command "check SUITE" runs each of the suite's checks in a new match of two idle people, and quits.
local arena = require("../../../assets-src/bontago/scripts/rules/arena")

local SUITES = {towers = require("tower_checks"), rules = require("rule_checks"), gifts = require("gift_checks"),
                computers = require("computer_checks")}

---@param run table
local function startNext(run)
  run.title = next(SUITES[run.suite], run.title)
  if run.title then return game.restart() end
  print(("%d checks, %d failed"):format(run.count, run.failures))
  game.quit()
end

local function quitOnceWon()
  waitUntil(function() return arena.state().winner end)
  game.quit()
end

onLoad = quitOnceWon

function onStart()
  console.addCommand("check")
  local run = game.data.run
  wait(0.1)
  if not run then return quitOnceWon() end
  local passed, problem = pcall(SUITES[run.suite][run.title])
  if not passed then print(run.title .. ": " .. problem) end
  run.count, run.failures = run.count + 1, run.failures + (passed and 0 or 1)
  startNext(run)
end

function onCommand(_, name, suite)
  if name ~= "check" then return end
  game.data.lineup, game.data.choices = {"person", "person"}, {pace = 2, gifts = false}
  game.data.run = {suite = suite, count = 0, failures = 0}
  startNext(game.data.run)
end
