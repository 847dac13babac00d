---@param self Chest
function onEnter(self)
  if mail.read("won") > 0 then return end
  mail.send("won")
  self:play("open")
  wait(0.5)
  sound.play("win")
  effect.play(self.confetti, self.position + vec(0, 0.6, 0))
  wait(2)
  ui.open("won")
end

-- A save holds the open screens, but not a callback that was waiting.
function onLoad()
  if mail.read("won") > 0 then ui.open("won") end
end

-- The profile lasts from one play to the next.
local function keepTime()
  local name = ui.get("name") or ""
  local times = profile.get("times") or {}
  table.insert(times, {name = name ~= "" and name or "Ranger", seconds = ui.get("time")})
  table.sort(times, function(a, b) return a.seconds < b.seconds end)
  times[6] = nil
  profile.set("times", times)
end

---@param event kiln.UiEvent
function onUi(_, event)
  if event.screen ~= "won" or not event.pressed then return end
  keepTime()
  if event.id == "again" then game.restart() else game.goTo("title") end
end
