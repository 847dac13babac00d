-- The character viewer.

local gear = require("../gear")
local names = require("names")

data = {figure = false}

local PARADE_SECONDS = 1

---@param self Viewer
local function playClip(self)
  self:stopTimer("again")
  local exhibit = self.exhibits[ui.get("character")]
  local clip = names.split(exhibit.clips)[ui.get("pose")]
  gear.dress(self.data.figure, exhibit.gearByClip:match("%f[%S]" .. clip .. "=(%S+)") or exhibit.gear)
  self.data.figure:play(clip)
end

---@param self Viewer
local function clear(self)
  self:stopTimer("again")
  if self.data.figure then self.data.figure:destroy() end
  self.data.figure = false
end

---@param self Viewer
local function showCharacter(self)
  clear(self)
  local exhibit = self.exhibits[ui.get("character")]
  ui.set("about", exhibit.about)
  ui.set("poses", names.labels(exhibit.clips))
  ui.set("pose", 1)
  self.data.figure = world.spawn(exhibit.prefab, self.position + vec(0, exhibit.lift, 0), self.heading)
  playClip(self)
end

---@param self Viewer
function onStart(self)
  ui.set("characters", names.of(self.exhibits))
  ui.set("character", 1)
  ui.set("turns", true)
  console.addCommand("parade", "shows every move of every character")
end

---@param self Viewer
function onMail(self)
  if ui.get("at") ~= self.board.id then
    clear(self)
  elseif not self.data.figure then
    showCharacter(self)
  end
end

---@param self Viewer
---@param seconds number
function onUpdate(self, seconds)
  local figure = self.data.figure
  if not figure then return end
  if ui.get("turns") then figure:turn(self.turnRate * seconds) end
  if figure:clipFinished() and not self:timeLeft("again") then self:startTimer("again", self.repeatAfter) end
end

onTimer = playClip

---@param self Viewer
---@param name string
function onCommand(self, name)
  if name ~= "parade" then return end
  for character, exhibit in ipairs(self.exhibits) do
    ui.set("character", character)
    showCharacter(self)
    for pose in ipairs(names.split(exhibit.clips)) do
      ui.set("pose", pose)
      playClip(self)
      wait(PARADE_SECONDS)
      if not self.data.figure then return end
    end
  end
  print(#self.exhibits .. " characters have paraded")
end

---@param self Viewer
---@param event kiln.UiEvent
function onUi(self, event)
  if not self.data.figure then return end
  if event.id == "character" then showCharacter(self) end
  if event.id == "pose" then playClip(self) end
end
