-- The sound test.

local names = require("names")

data = {playing = false}

---Some effects loop, so each is stopped before the next.
---@param self SoundTest
local function stopEffect(self)
  if self.data.playing then sound.stop(self.data.playing, 0.2) end
  self.data.playing = false
end

---@param self SoundTest
function onStart(self)
  ui.set("tunes", names.of(self.tunes))
  ui.set("cues", names.labels(self.cues))
  ui.set("tune", 1)
  ui.set("cue", 1)
end

---@param self SoundTest
function onMail(self)
  if ui.get("at") == self.board.id then return end
  stopEffect(self)
  if ui.get("tune") ~= 1 then sound.music(self.tunes[1].cue) end
  ui.set("tune", 1)
end

---@param self SoundTest
---@param event kiln.UiEvent
function onUi(self, event)
  if ui.get("at") ~= self.board.id then return end
  if event.id == "tune" then
    sound.music(self.tunes[event.value].cue)
  elseif event.id == "cue" or event.id == "playCue" then
    stopEffect(self)
    self.data.playing = sound.play(names.split(self.cues)[ui.get("cue")])
  end
end
