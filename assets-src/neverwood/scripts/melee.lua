-- A stroke of a sword or axe: a wind-up, a step in, the blow at half time, and recovery.

local combat = require("combat")
local moves = require("moves")
local space = require("space")

local melee = {IMPACT = 0.5}

local STEPS_IN = 0.2
-- After this share of its time it no longer follows its victim, so it can be dodged.
local COMMITS = 0.3

---@param clips string
---@param turn integer
---@return string
local function clipFor(clips, turn)
  local names = {}
  for name in clips:gmatch("%S+") do names[#names + 1] = name end
  return names[(turn - 1) % #names + 1]
end

---@param self Character
---@param attack Attack
---@param victim? Character|Breakable
---@param turn? integer # Which of a flurry it is.
---@return Move
function melee.begin(self, attack, victim, turn)
  local move = moves.begin(self, "melee", {attack = attack, victim = victim})
  moves.play(self, clipFor(attack.clips, turn or 1), 1 / attack.time)
  return move
end

---@param self Character
---@param attack Attack
---@param victim Character|Breakable
---@return boolean
local function reaches(self, attack, victim)
  local width = math.deg(math.atan(victim.radius, math.max(self:distanceTo(victim), 0.01)))
  return space.gap(self, victim) <= attack.reach
    and space.angle(self.forward, space.toward(self, victim)) <= attack.arc / 2 + width
    and space.isClear(space.middle(self), space.middle(victim))
end

---All that it could strike within a distance, enemies first.
---@param self Character
---@param distance number
---@return (Character|Breakable)[]
function melee.candidates(self, distance)
  local found = space.enemiesOf(self, distance + 3)
  if self.data.isHorde then return found end
  for _, crate in ipairs(world.query{class = "Breakable", near = self.position, radius = distance + 1}) do
    found[#found + 1] = crate
  end
  return found
end

---@param self Character
---@param move Move
local function land(self, move)
  for _, victim in ipairs(melee.candidates(self, move.attack.reach)) do
    if reaches(self, move.attack, victim) then
      local blow = {damage = move.attack.damage, direction = space.toward(self, victim), from = self}
      local outcome = combat.hurt(victim, blow)
      if move.outcome ~= "hit" and outcome ~= "missed" then move.outcome = outcome end
    end
  end
end

---Leaves "hit", "blocked" or nil in the move's outcome.
---@type MoveStep
function melee.step(self, move)
  local attack, victim = move.attack, move.victim and move.victim.alive and move.victim
  if victim and not moves.after(move, COMMITS * attack.time) then
    self.heading = space.toward(self, victim):heading()
  end
  if moves.at(move, STEPS_IN * attack.time) and self.mode == "ground" then
    local wanted = victim and space.gap(self, victim) - attack.reach * 0.3 or attack.lunge * 0.4
    if wanted > 0 then
      self:slide(self.forward * math.min(wanted, attack.lunge), (melee.IMPACT - STEPS_IN) * attack.time / self.pace)
    end
  end
  if moves.at(move, math.max(melee.IMPACT * attack.time - 0.12, 0)) then
    sound.play(attack.cue, {at = self.position})
  end
  if moves.at(move, melee.IMPACT * attack.time) then land(self, move) end
  return moves.after(move, attack.time)
end

return melee
