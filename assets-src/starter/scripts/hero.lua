-- The class Character walks, jumps and climbs by itself. This adds her clips and sounds, and what the HUD shows.

data = {hasWon = false}

local gaits = {idle = 0, walk = 1, run = 2.8}
local clips = {ladder = "climb", ledge = "hang", water = "swim"}

---@param self Hero
function onStart(self)
  local allCoins = 0
  for _, coin in ipairs(world.query{class = "Coin"}) do allCoins = allCoins + coin.worth end
  ui.set("allCoins", allCoins)
  console.addCommand("warp", "X Y Z: puts the hero there")
  hud.show("bottom", "{move} to run, {jump} to jump. Find a way to the chest.", 8)
  self:play(gaits)
end

---@param self Hero
function onLoad(self)
  if self.mode == "water" then self:respawn() end
end

---@param self Hero
function onUpdate(self)
  local velocity = self.velocity
  local speed = velocity:flat():length()
  if not self.data.hasWon then ui.set("time", math.floor(world.time())) end
  if input.wasPressed(self, "respawn") then
    self:respawn()
  elseif self.mode == "ground" and self.data.hasWon and speed < 0.1 then
    self:play("cheer")
  elseif self.mode == "ground" then
    self:play(gaits, {speed = math.max(speed / gaits.run, 1)})
    self:setBlend(speed)
  elseif self.mode == "ladder" then
    self:setClipSpeed(math.abs(velocity.y))
  elseif self.mode == "air" and velocity.y < -2 then
    self:play("fall", {fade = 0.3})
  end
end

---@param self Hero
---@param mode kiln.Mode
---@param fallSpeed number
function onMode(self, mode, fallSpeed)
  if clips[mode] then self:play(clips[mode]) end
  if mode == "air" and self.velocity.y > 3 then
    self:play("jump", {fade = 0.05})
    sound.play("jump")
  elseif mode == "ground" and fallSpeed > 3 then
    sound.play("land")
    effect.play(self.dust, self.position)
    input.rumble(self, "thud")
  elseif mode == "water" then
    sound.play("splash")
    effect.play(self.splash, self.position + vec(0, 1.1, 0))
    wait(0.8)
    self:respawn()
  end
end

function onCheckpoint()
  sound.play("checkpoint")
  hud.show("top", "Checkpoint", 2)
  game.save() -- The same save as F5 and the pause screen, so Continue takes up the latest.
end

---@param self Hero
---@param name string
function onMail(self, name)
  if name == "won" then self.data.hasWon = true end
end

---@param self Hero
---@param name string
function onCommand(self, name, x, y, z)
  if name == "warp" then self:teleport(vec(tonumber(x) or 0, tonumber(y) or 0, tonumber(z) or 0)) end
end
