-- A fighter does one move at a time. It lies in the fighter's data, so a save can fall in the middle of one.

---@class Move
---@field name string
---@field clock number # Seconds since it began, as frost slows them.
---@field before number # The clock a step ago.
---@field [string] any

---@alias MoveStep fun(self: any, move: Move): boolean? # True ends the move.

local moves = {BODY = 2, ARMS = 3}

-- Sums of sixtieths miss a round time by a hair.
local SLACK = 1e-4

---@param self Character
function moves.stop(self)
  self.data.move, self.data.guard = nil, nil
  self:play(nil, {layer = moves.BODY, fade = 0.12})
  self:play(nil, {layer = moves.ARMS, fade = 0.12})
end

---@param self Character
---@param name string
---@param move? table
---@return Move
function moves.begin(self, name, move)
  moves.stop(self)
  move = move or {}
  move.name, move.clock, move.before = name, 0, -1
  self.data.move = move
  return move
end

---@param self Character
---@param clip string
---@param speed? number
---@param layer? integer
function moves.play(self, clip, speed, layer)
  self:play(clip, {layer = layer or moves.BODY, speed = (speed or 1) * self.pace, fade = 0.05})
end

---@param self Character
---@param seconds number
---@param steps table<string, MoveStep>
---@return boolean ended
function moves.advance(self, seconds, steps)
  local move = self.data.move
  if not move then return false end
  move.clock = move.clock + seconds * self.pace
  local ends = steps[move.name](self, move) and self.data.move == move
  move.before = move.clock
  if ends then moves.stop(self) end
  return ends or false
end

---@param move Move
---@param time number
---@return boolean
function moves.after(move, time)
  return move.clock >= time - SLACK
end

---Whether this is the step that reaches the time.
---@param move Move
---@param time number
---@return boolean
function moves.at(move, time)
  return moves.after(move, time) and move.before < time - SLACK
end

---A move that only lasts its `seconds`.
---@type MoveStep
function moves.last(_, move)
  return moves.after(move, move.seconds)
end

---@param self Character
---@param name string
---@return boolean
function moves.isDoing(self, name)
  local move = self.data.move
  return move ~= nil and move.name == name
end

return moves
