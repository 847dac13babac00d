onUpdate = require("gait")

function onStart()
  view.fade({r = 0, g = 0, b = 0})
  view.fade(nil, 1)
end
