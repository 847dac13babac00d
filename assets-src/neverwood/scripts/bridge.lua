local combat = require("combat")

---@param self Bridge
function onStart(self)
  self:startTimer("creak", 0.55, true)
end

---@param self Bridge
function onTimer(self)
  for _, walker in ipairs(self:visitors()) do
    if walker.mode == "ground" and walker.velocity:length() > 1 then
      sound.play("bridge_creak", {at = walker.position})
      combat.rumble(walker, "bridge")
    end
  end
end
