local captions = require("captions")

data = {phase = "waiting"}

-- So that a blow that was under way does not skip the scene.
local SKIPPABLE_AFTER = 0.7

---@param self Beat
---@param isShown boolean
local function caption(self, isShown)
  local line = self.speaker == "Tempest" and game.data.hero == "karatok" and "" or self.line
  if isShown and line ~= "" then ui.set("speaker", self.speaker ~= "" and self.speaker) end
  captions.show("line", line, isShown)
  if not ui.get("line") then ui.set("speaker", false) end
  if game.players() == 1 or not self.soloOnly then captions.show("prompt", self.prompt, isShown, 1) end
  if game.players() > 1 then captions.show("prompt", self.birdPrompt, isShown, 2) end
end

---@param self Beat
local function play(self)
  self.data.phase = "playing"
  self:startTimer("end", self.seconds)
  caption(self, true)
  mail.send(self.sends, self.value)
  if self.cue ~= "" then sound.play(self.cue) end
  if self.shake > 0 then view.shake(self.shake, 1) end
  if self.draws > 0 then
    for _, enemy in ipairs(world.query{tag = "foe", near = self.position, radius = self.draws}) do
      ai.alert(enemy, self.position)
    end
  end
  local camera = self.camera
  if not camera then return end
  if camera.path then camera.pathTime = 0 end
  camera.wakesRooms = true
  view.blend(camera, self.blend)
  mail.add("cutScenes")
  ui.set("cutScene", true)
end

---@param self Beat
local function finish(self)
  self.data.phase = "over"
  self:stopTimer("end")
  caption(self, false)
  mail.send(self.ended)
  if not self.camera then return end
  self.camera.wakesRooms = false
  mail.add("cutScenes", -1)
  -- A scene that follows at once keeps the picture.
  self:startTimer("release", 0.05)
end

---@param self Beat
local function trip(self)
  if self.data.phase ~= "waiting" then return end
  self.data.phase = "tripped"
  if self.delay > 0 then self:startTimer("play", self.delay) else play(self) end
end

---@param self Beat
function onStart(self)
  if self.startsBy == "level" then trip(self) end
end

---@param self Beat
---@param visitor Entity
function onEnter(self, visitor)
  local leads = visitor.seat == 1 or world.player(1).health <= 0
  if self.startsBy == "entering" and leads then trip(self) end
end

---@param self Beat
function onUpdate(self)
  local phase = self.data.phase
  if phase == "waiting" then
    if self.startsBy == "mail" and mail.read(self.after) ~= 0 then trip(self) end
  elseif phase == "playing" and self.camera and input.wasPressed(1, "slash") then
    if self.seconds - (self:timeLeft("end") or 0) > SKIPPABLE_AFTER then finish(self) end
  end
end

---@param self Beat
---@param name string
function onTimer(self, name)
  if name == "play" then
    play(self)
  elseif name == "end" then
    finish(self)
  elseif mail.read("cutScenes") == 0 then
    view.blend(nil, self.blend)
    ui.set("cutScene", false)
  end
end
