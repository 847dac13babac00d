onUpdate = require("gait")

function onStart()
  hud.show("bottom", "{move} to run, {jump} to jump, {pause} to pause", 8)
end
