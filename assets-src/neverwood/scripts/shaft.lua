local chance = require("chance")
local chapter = require("chapter")
local combat = require("combat")

data = {sent = {}}

---@param self Shaft
---@return boolean
local function isWorking(self)
  local before = 0
  for _, other in ipairs(world.query{class = "Shaft"}) do
    local isEarlier = other.order < self.order or (other.order == self.order and other.id < self.id)
    if isEarlier and not other.data.isSealed then before = before + 1 end
  end
  return before < chapter.difficulty().shafts
end

---@param self Shaft
function onUpdate(self)
  local state = self.data
  if state.isSealed then return end
  if mail.read(self.sealed) ~= 0 then
    state.isSealed = true
    self:stopTimer("send")
    mail.add(self.counted)
    chapter.show("rockfall", self.position, self.heading)
    sound.play("rockfall", {at = self.position})
    combat.rumble(world.player(1), "explosion")
    view.shake(0.8, 1.2)
  elseif not self:timeLeft("send") and mail.read(self.starts) ~= 0 then
    self:startTimer("send", self.interval, true)
  end
end

---@param self Shaft
function onTimer(self)
  local standing = {}
  for _, orc in ipairs(self.data.sent) do
    if combat.isStanding(orc) then standing[#standing + 1] = orc end
  end
  self.data.sent = standing
  if #standing >= self.mostAlive or not isWorking(self) or chapter.isPaused() then return end
  local shares = {}
  for _, each in ipairs(self.sends) do shares[each.prefab] = each.share end
  standing[#standing + 1] = world.spawn(chance.byShare(shares), self.position, self.heading)
end
