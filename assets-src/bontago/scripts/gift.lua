local arena = require("rules/arena")
local areas = require("rules/areas")
local deck = require("rules/deck")
local loads = require("rules/loads")

data = {hasLanded = false}

---@param self Entity
function onStart(self)
  self:teleport(self.position:flat() + vec(0, math.max(self.height, arena.state().ceiling + 4), 0))
  self.velocity = vec(0, -self.sinking, 0)
  self.spin = vec(0, 50, 0)
  self:startTimer("fade", self.lasts)
end

---@param self Entity
---@param point Vec
---@param speed number
function onTouch(self, _, point, _, speed)
  loads.sound(self, point, speed)
  if self.data.hasLanded then return end
  self.data.hasLanded, self.gravityScale = true, 1
  self:children()[1]:destroy()
  loads.add(self)
  self:startTimer("look", 0.5, true)
end

--- Of several, the one whose area it lies deepest in.
---@param self Entity
---@return Entity?
local function findTaker(self)
  local place, least, taker = deck.fromWorld(self.position), 0, nil
  for _, player in ipairs(arena.state().players) do
    local gap = areas.gap(player.data.circles, place)
    if gap < least and #player.data.pocket < arena.match().pocketSize then least, taker = gap, player end
  end
  return taker
end

---@param self Entity
---@param name string
function onTimer(self, name)
  local taker = name == "look" and findTaker(self)
  if taker then
    taker:send("gift", math.random(#arena.match().gifts))
    arena.play("gift_taken", {at = self.position})
  elseif name == "look" then
    return
  end
  effect.play(self.burst, self.position)
  self:destroy()
end
