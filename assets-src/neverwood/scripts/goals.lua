-- Leads the players from one Goal to the next.

local combat = require("combat")
local space = require("space")

local goals = {}

local MARKER_OFFSET = vec(0, 2.5, 0)

---@type Goal[]?
local inOrder = nil

---@return Goal[]
local function all()
  if not inOrder then
    inOrder = world.query{class = "Goal"}
    table.sort(inOrder, function(a, b) return a.order < b.order end)
  end
  return inOrder
end

---@return Goal?
function goals.current()
  return all()[mail.read("goalsDone") + 1]
end

---@param goal Goal
---@return boolean
local function isVisited(goal)
  local hero = world.player(1)
  -- The bird leads only once she has fallen, or he would fly to the end alone.
  local leader = combat.isStanding(hero) and hero or world.player(2)
  return leader ~= nil and leader:distanceTo(goal) <= goal.radius
end

---@param goal Goal
---@return Character?
function goals.enemyLeft(goal)
  return world.query{tag = "foe", near = goal.position, radius = goal.radius}[1]
end

---@param goal Goal
---@return boolean
function goals.isWaiting(goal)
  return goal.waitsFor ~= nil and mail.read(goal.waitsFor) < goal.count
end

---@param goal Goal
---@return boolean
local function isDone(goal)
  if goals.isWaiting(goal) then return false end
  if goal.kind == "work" then return goal.target.data ~= nil and goal.target.data.isTurned == true end
  return isVisited(goal) and (goal.kind == "reach" or not goals.enemyLeft(goal))
end

---How many are done, from the current one on. A short cut passes over plain reach goals.
---@return integer
local function countDone()
  local first = mail.read("goalsDone") + 1
  for index = first, #all() do
    local goal = all()[index]
    if isDone(goal) and (index == first or goal.kind == "reach") then return index - first + 1 end
    if goal.kind ~= "reach" or goal.waitsFor then break end
  end
  return 0
end

---Points at the goal, or at what is left to do there.
---@param director Entity
local function mark(director)
  local state, goal = director.data, goals.current()
  local marked = goal and (goal.kind == "work" and goal.target or goal)
  if goal and goal.kind == "fight" and isVisited(goal) then marked = goals.enemyLeft(goal) or false end
  if marked == state.marked then return end
  if state.marked and state.marked.alive then ui.close("goal_marker", {on = state.marked}) end
  state.marked = marked
  if marked then ui.open("goal_marker", {on = marked, offset = MARKER_OFFSET}) end
  local beam = world.query{tag = "beam"}[1]
  beam.visible = goal ~= nil and (marked == goal or goal.kind == "work")
  if goal then beam:teleport(space.groundBelow(goal.position)) end
end

---@param director Entity
---@return boolean areAllDone
function goals.update(director)
  for _ = 1, countDone() do
    mail.add(goals.current().done)
    mail.add("goalsDone")
    local next = goals.current()
    if next and next.text ~= "" then sound.play("goal") end
  end
  for index = math.min(mail.read("goalsDone") + 1, #all()), 1, -1 do
    if all()[index].text ~= "" then
      ui.set("goal", all()[index].text)
      break
    end
  end
  mark(director)
  return #all() > 0 and not goals.current()
end

return goals
