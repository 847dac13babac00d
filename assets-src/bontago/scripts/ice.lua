-- It shatters into a patch of frost, on which blocks have no friction until it melts.
local arena = require("rules/arena")
local deck = require("rules/deck")
local loads = require("rules/loads")

data = {}

local CHILL_SECONDS = 0.2
local FROSTY = 0.9

---@param self Entity
function onStart(self)
  loads.add(self)
  self:startTimer("shatter", 0.6)
end

--- A block's own timer thaws it, so patches may overlap.
---@param self Entity
local function chill(self)
  local centre, radius = self.data.centre, arena.match().radii.ice
  for _, record in ipairs(arena.state().loads) do
    local away, block = (record.place - centre):flat(), record.body
    if record.owner > 0 and away:length() < radius and block.alive then
      if not block:timeLeft("thaw") then
        block.data.friction, block.data.glow = block.friction, block.glow
        block.friction, block.glow = self.slipperiness, FROSTY
        block:push(away:unit():turned(arena.between(-60, 60)) * (block.mass * self.shiver))
      end
      block:startTimer("thaw", 2 * CHILL_SECONDS)
    end
  end
end

---@param self Entity
local function shatter(self)
  local own = self.data
  own.centre = deck.fromWorld(self.position):flat()
  own.patch = deck.fix("frost", own.centre + vec(0, 0.06, 0))
  if own.patch then own.patch:send("radius", arena.match().radii.ice) end
  effect.play(self.burst, self.position)
  arena.play("freeze", {at = self.position})
  -- It stays out of everything's way, to keep the patch cold.
  self.visible, self.frozen = false, true
  self:teleport(vec(0, -8, 0))
  self:startTimer("chill", CHILL_SECONDS, true)
  self:startTimer("melt", self.lasts)
end

---@param self Entity
---@param name string
function onTimer(self, name)
  if name == "shatter" then shatter(self) end
  if name == "chill" then chill(self) end
  if name == "melt" then self:destroy() end
end

---@param self Entity
function onDestroy(self)
  if self.data.patch then self.data.patch:send("radius", 0) end
end
